#include "fumen_comment.h"
#include "fumen_games.h"
#include "fumen_json.h"
#include "random_play.h"
#include "scenario.h"
#include "suite.h"

#include <QJsonDocument>
#include <QTest>

namespace stackwell {

class FumenTest : public QObject {
    Q_OBJECT

private slots:
    void knownStrings()
    {
        QCOMPARE(*encodeFumen(*parseFumenJson("[{}]")), "v115@vhAAgH");
        QCOMPARE(*encodeFumen(*parseFumenJson(R"([{"field": ["XXXXXXXXXX"]}])")), "v115@bhJ8JeAgH");
        QCOMPARE(
            *encodeFumen(*parseFumenJson(R"([{"operation": {"type": "T", "rotation": "spawn", "x": 2, "y": 0}}])")),
            "v115@vhAVPJ");
    }

    void linksAndOlderVersions()
    {
        const Fumen wanted = *decodeFumen("v115@bhJ8JeAgH");
        for (const char* text :
             {"https://example.org/?D115@bhJ8?JeAgH&page=2", "see #?d=m115%40bh J8\nJe%3FAgH\n", "v110@neJ3pbA4G"})
            QVERIFY2(*decodeFumen(text) == wanted, text);
    }

    void aFumenIsFoundAmongOtherText()
    {
        const QString fumen = "v115@9gF8DeF8DeF8DeF8NeAgHvhAAAA";
        const Fumen pages = *decodeFumen(fumen);
        QCOMPARE(pages.size(), 2);
        for (const char* text : {"[a link](https://example.org/?%1)", "(%1)", "[%1](https://example.org)", "\"%1\"",
                                 "`%1`", "“%1”", "Try %1.", "%1, or not", "%1 and more words", "%1 vh", "%1#1:6",
                                 "%1#english.js", "<b>%1</b>", "%1\nv115@vhAAgH", "%1?"})
            QVERIFY2(decodeFumen(QString(text).arg(fumen)) && *decodeFumen(QString(text).arg(fumen)) == pages, text);
        QVERIFY(*decodeFumen("v115@9gF8DeF8 DeF8DeF8NeAgH\nvhAAAA (two pages)") == pages);
    }

    void fullRowsOfAPastedPositionGoFirst()
    {
        Fumen pages = *parseFumenJson(R"([{"field": ["XXXXXXXXXX", "XX________"]}])");
        pages[0].piece = FumenPiece{FumenCell::I, Orientation::Spawn, {1, 2}};
        QCOMPARE(factsOf(replay(practiceFrom(pages, 0, setupFrom("mode=practice"))), "board"), "board=XX........");
        QCOMPARE(textOf(practiceTargetOf(pages[0])), "(0,1) (1,1) (2,1) (3,1)");
    }

    void aLockClearsThenRisesThenMirrors()
    {
        const Fumen pages = *parseFumenJson(R"([{"field": ["J_________", "LLL____SSS"], "garbage": "XX_XXXXXXX",
            "operation": {"type": "I", "rotation": "spawn", "x": 4, "y": 0}, "flags": {"rise": true, "mirror": true}}])");
        QVERIFY(pages.first().fieldAfter()
                == parseFumenJson(R"([{"field": ["_________J", "XXXXXXX_XX"]}])")->first().field);
    }

    void quizzesAdvance_data()
    {
        QTest::addColumn<FumenCell>("placed");
        QTest::addColumn<QString>("after");
        QTest::newRow("#Q=[](T)SZ") << FumenCell::T << "#Q=[](S)Z";
        QTest::newRow("#Q=[I](T)SZ") << FumenCell::I << "#Q=[T](S)Z";
        QTest::newRow("#Q=[](T)SZO") << FumenCell::S << "#Q=[T](Z)O";
        QTest::newRow("#Q = [I](T) S") << FumenCell::O << "#Q=[I](T)S";
        QTest::newRow("#Q=[I](T);well done") << FumenCell::T << "#Q=[](I);well done";
        QTest::newRow("#Q=[](I);well done") << FumenCell::I << "well done";
        QTest::newRow("#Q is no quiz") << FumenCell::I << "#Q is no quiz";
    }
    void quizzesAdvance()
    {
        QFETCH(const FumenCell, placed);
        QFETCH(const QString, after);
        QCOMPARE(commentAfter({{}, FumenPiece{placed, {}, {4, 0}}, QTest::currentDataTag()}), after);
    }

    void anyPagesComeBack()
    {
        Random random(Seed{9});
        const QStringList comments{"", "100% sure", "Zoë 李雷 😀", "#Q=[](T)SZO", QString(4095, 'a')};
        Fumen pages{{}};
        for (int i = 0; i < 400; ++i) {
            FumenPage page{pages.last().fieldAfter(),
                           {},
                           random.below(9) == 0 ? comments[random.below(comments.size())] : commentAfter(pages.last())};
            // The later pages leave the field alone, for more repeats than one digit can count.
            for (int cells = i < 300 ? random.below(3) * 20 : 0; cells > 0; --cells)
                page.field.rows[random.below(23)][random.below(10)] = page.field.garbage[random.below(10)] =
                    static_cast<FumenCell>(random.below(9));
            if (random.below(3) > 0)
                page.piece = FumenPiece{static_cast<FumenCell>(1 + random.below(7)),
                                        static_cast<Orientation>(random.below(4)),
                                        {2 + random.below(6), 2 + random.below(19)}};
            for (bool* flag : {&page.locks, &page.rises, &page.mirrors, &page.colorizes})
                *flag = random.below(2) == 0;
            pages.append(page);
        }
        QVERIFY(*decodeFumen(*encodeFumen(pages)) == pages);
        QVERIFY(*parseFumenJson(QJsonDocument(fumenJson(pages)).toJson()) == pages);
        FumenPage wordy;
        wordy.comment = QString("😀").repeated(342);
        QVERIFY(encodeFumen({wordy}).error().cause.contains("too long"));
        Fumen many(400);
        for (qsizetype i = 0; i < many.size(); ++i)
            many[i].comment = QString::number(i).repeated(1000);
        QVERIFY(encodeFumen(many).error().cause.contains("1 MiB"));
    }

    void badInput_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("no fumen") << "vhAAgH";
        QTest::newRow("\"!\" cannot be part") << "v115@vh!AgH";
        QTest::newRow("page 2 of the fumen: the text ends") << "v115@vhAAgHvh";
        QTest::newRow("no valid colour") << "v115@AAAAA";
        QTest::newRow("locks outside") << "v115@vhAVgH";
        QTest::newRow("at most 5000 pages") << "v115@" + QString("vhAAAA").repeated(5001);
        QTest::newRow("1 MiB") << QString(1024 * 1024 + 1, ' ');
    }
    void badInput()
    {
        QFETCH(const QString, text);
        const Result<Fumen> pages = decodeFumen(text);
        QVERIFY(!pages);
        QVERIFY2(pages.error().cause.contains(QTest::currentDataTag()), qPrintable(pages.error().cause));
    }

    void aPositionComesBackAsPractice()
    {
        Game game = newGame("queue=TIOLJSZT board=XX.XXXXSSX");
        press(game, "hold drop");
        const Fumen pages = *decodeFumen(*encodeFumen(*fumenOf(game)));
        const QString questions = "board hold shape next";
        QCOMPARE(factsOf(replay(practiceFrom(pages, 0, setupFrom("mode=practice"))), questions),
                 factsOf(game, questions));
        QVERIFY(!fumenOf(newGame("size=8x20")));
    }

    void movesLeadFromPageToPage()
    {
        for (const QString& rules : ruleSetKeys()) {
            const Timeline run(steadyRecording(setupFrom("mode=custom rules=" + rules), 25));
            const Fumen pages = *fumenOfMoves(run, {3, 25});
            QCOMPARE(pages.size(), 23);
            for (qsizetype i = 1; i < pages.size(); ++i)
                QVERIFY(pages[i].field == pages[i - 1].fieldAfter());
            QVERIFY(pages.last().fieldAfter() == fumenOf(run.lastGame())->first().field);
        }
        QVERIFY(!fumenOfMoves(Timeline(steadyRecording(setupFrom("shapes=pentominoes"), 2)), {1, 2}));
    }
};

REGISTER_SUITE(FumenTest)

} // namespace stackwell

#include "fumen_test.moc"
