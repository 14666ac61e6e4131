#include "imported_game.h"
#include "lz_string.h"
#include "other_replays.h"
#include "random.h"
#include "recording_format.h"
#include "replay_file.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QJsonDocument>
#include <QTest>

namespace stackwell {

class ImportTest : public QObject {
    Q_OBJECT

private slots:
    /// The facts are those of the last moment. A flat piece appears in row 21, and a hard drop pays 2 points a row.
    void tetrioIsPlayedByItsOwnRules_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("events");
        QTest::addColumn<QString>("facts");
        const auto row = [](const char* name, const char* options, const char* events, const char* facts) {
            QTest::newRow(name) << options << events << facts;
        };
        row("the bag", "{}", "end@0", "shape=J next=LSZIT x=4 y=21");
        row("no S, Z or O first", R"({"seed": 1, "no_szo": true})", "end@0", "shape=J");
        row("a hard drop", "{}", "left@0 drop@1 end@1", "board=..J......./..JJJ..... score=42");
        row("hold works once", "{}", "hold@1 hold@2 end@2", "hold=J shape=L");
        row("or endlessly", R"({"infinite_hold": true})", "hold@1 hold@2 end@2", "hold=L shape=J");
        row("no half turn", "{}", "flip@1 end@1", "turn=0");
        row("a half turn", R"({"allow180": true})", "flip@1 end@1", "turn=2");
        const char* handling = R"({"handling": {"das": 6, "arr": 2, "sdf": 41}})";
        row("before the repeat", handling, "+right@0 end@5", "x=5");
        row("the first repeat", handling, "+right@0 end@6", "x=6");
        row("the next", handling, "+right@0 end@8", "x=7");
        row("an instant soft drop", handling, "+down@1 end@2", "y=0 score=21 pieces=0");
        row("resting", R"({"g": 30, "locktime": 10})", "end@10", "pieces=0");
        row("and locking", R"({"g": 30, "locktime": 10})", "end@11", "pieces=1 score=0");
        row("garbage still travels", "{}", "attack2@1 drop@20 end@21", "board=...J....../...JJJ....");
        row("and has arrived", "{}", "attack2@1 drop@21 end@21", "board=...J....../...JJJ..../XX.XXXXXXX/XX.XXXXXXX");
        row("the cap", R"({"garbagecap": 1})", "attack2@1 drop@21 end@21", "board=...J....../...JJJ..../XX.XXXXXXX");
        row("a clear on a narrow board", R"({"boardwidth": 4})", "drop@1 right@2 ccw@2 right@2 drop@2 end@2",
            "lines=1 board=..LL/J..L");
        row("neutral and unknown options", R"({"zenith": false, "map": "", "survivalmode": "none", "new": [1]})",
            "drop@1 end@1", "pieces=1");
    }
    void tetrioIsPlayedByItsOwnRules()
    {
        QFETCH(const QString, options);
        QFETCH(const QString, events);
        QFETCH(const QString, facts);
        for (const TetrioLayout layout : kLayouts) {
            const TetrioScript script{.events = events, .options = objectFrom(options), .outcome = "forfeit"};
            QCOMPARE(factsOf(gameBeforeItsEnd(tetrioGame(layout, script)), facts), facts);
        }
    }

    void aWellIsCheckedAgainstItsTotals_data()
    {
        QTest::addColumn<QString>("totals");
        QTest::addColumn<Verification>("verdict");
        const auto row = [](const char* totals, Verification verdict) { QTest::newRow(totals) << totals << verdict; };
        row("{}", Verification::NoTotals);
        row(R"({"piecesplaced": 1, "score": 42, "lines": 0, "garbage": {"attack": 0}})", Verification::Matches);
        row(R"({"piecesplaced": 2, "score": 42})", Verification::Differs);
        row(R"({"piecesplaced": 1, "score": 43})", Verification::Differs);
        row(R"({"piecesplaced": 1, "score": 42, "lines": 1})", Verification::Differs);
        row(R"({"piecesplaced": 1, "score": 42, "garbage": {"attack": 1}})", Verification::Differs);
        row(R"({"piecesplaced": 1, "score": "many"})", Verification::Differs);
    }
    void aWellIsCheckedAgainstItsTotals()
    {
        QFETCH(const QString, totals);
        QFETCH(const Verification, verdict);
        for (const TetrioLayout layout : kLayouts) {
            const Recording round = firstRound(tetrioGame(layout, {"drop@1 end@1", {}, objectFrom(totals)}));
            const Recording stored = decodeRecording(encodeRecording(round, {}))->recording;
            QVERIFY(stored.wells.front().player.playedIn == (OtherProgram{"TETR.IO", verdict}));
        }
    }

    void aMatchKeepsItsNamesDateAndRounds()
    {
        for (const TetrioLayout layout : kLayouts) {
            const Result<RecordedRounds> match = imported(tetrioMatchOfTwoRounds(layout));
            QCOMPARE(match->played, QDateTime::fromString("2025-06-07T08:09:10Z", Qt::ISODate));
            QCOMPARE(match->rounds.size(), 2U);
            const Recording& second = match->rounds.back();
            QCOMPARE(second.wells.front().player.name, "bob");
            QCOMPARE(second.match.value().number, 2);
            QCOMPARE(second.match.value().winsBefore, (std::vector{0, 1}));
            QVERIFY(second.match.value().matchId == match->rounds.front().match.value().matchId);
            QCOMPARE(factsOf(replay(second), "state pieces"), "state=won pieces=3");
            QCOMPARE(factsOf(replay(second.only(WellIndex::Second)), "state pieces"), "state=lost pieces=4");
        }
    }

    void aGameTakesTheNearestPreset()
    {
        const auto presetOf = [](const QJsonObject& options) {
            return firstRound(tetrioGame(TetrioLayout::Current, {"end@1", options})).setup.versus.attack;
        };
        QCOMPARE(presetOf({{"b2bchaining", true}}), AttackPreset::Chain);
        QCOMPARE(presetOf({{"b2bcharging", true}, {"spinbonuses", "all-mini+"}}), AttackPreset::Surge);
    }

    void aGameIsTakenOverWithItsPiecesAndBoard()
    {
        const Timeline timeline(firstRound(tetrioGame(TetrioLayout::Current, {"drop@6 hold@12 end@60"})));
        Game game = replay(takenOver(timeline, timeline.positionAt(500ms)));
        QCOMPARE(factsOf(game, "state shape hold"), "state=playing shape=S hold=L");
        press(game, "+left 500ms -left drop");
        QCOMPARE(factsOf(game, "shape board"), "shape=Z board=.SSJ....../SS.JJJ....");
    }

    /// The seed's first bag is Z, O, T, L, S, J, I.
    void jstrisIsPlayedMoveByMove_data()
    {
        QTest::addColumn<int>("mode");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<QString>("facts");
        const auto row = [](const char* name, int mode, const char* actions, const char* facts) {
            QTest::newRow(name) << mode << actions << facts;
        };
        const int free = 8 << 16;
        row("the bag", free, "9", "shape=Z next=OTLSJ y=18");
        row("a sprint starts with an easy piece", 1, "9", "shape=O next=ZTLSJ");
        row("steps and walls", free, "2 1 7 3 7", "board=.ZZ.....OO/..ZZ....OO");
        row("a repeated step", free, "14:1/1 14:1/1 14:0/1", "x=5");
        row("turns", free, "5 5 4 6", "turn=L");
        row("soft drop", free, "8 9", "y=0 pieces=0");
        row("hold", free, "10 7 10", "shape=Z hold=T");
        row("garbage", free, "11:2/5:3/4", "board=XXX.XXXXXX/XXX.XXXXXX");
        row("idle time", free, "15:0/4:60000/16 7", "time_ms=60200");
    }
    void jstrisIsPlayedMoveByMove()
    {
        QFETCH(const int, mode);
        QFETCH(const QString, actions);
        QFETCH(const QString, facts);
        QCOMPARE(factsOf(gameBeforeItsEnd(jstrisGame(actions, {{"m", mode}})), facts), facts);
    }

    void jstrisTimeWrapsAround()
    {
        QCOMPARE(gameBeforeItsEnd(jstrisGame(QString("0 1 ").repeated(50) + '7')).time(), Time(10'100ms));
    }

    void packedTextIsUnpacked()
    {
        QCOMPARE(*unpackLzString(u"IY1ypcsBG3UA", 100), "aaaaaaaaaa井ababab");
        QVERIFY(unpackLzString(u"IY1ypcsBG3UA", 5).error().cause.contains("far more"));
        QVERIFY(unpackLzString(u"IY1ypc", 100).error().cause.contains("cut short"));
    }

    void theSameGameGetsTheSameIdHoweverItWasSaved()
    {
        const QByteArray plain = jstrisGame("2 7 5 3 7 10 7");
        const QByteArray packed = "N4IgxiBcoG5QzAOngGhAZwKaYCZRAO6YA2xIaAtlAIxroD2AZgC4AiATvQA4CSekAFgC+afiABCAax4BZABY"
                                  "APADIAxAOIBFGYwBKATwDqAaSMAOMAF4QQoA";
        const QByteArray indented = QJsonDocument::fromJson(plain).toJson().replace('\n', "\r\n");
        const Sandbox sandbox;
        for (const QByteArray& file :
             QByteArrayList{"\xEF\xBB\xBF" + indented, packed + "\r\n", QByteArray(packed).insert(60, "\r\n"),
                            QByteArray(packed).replace('+', ' ')}) {
            writeBytes(sandbox.pathOf("game.txt"), file);
            const Result<RecordedRounds> game = readRounds(sandbox.pathOf("game.txt"));
            QVERIFY2(game, file.constData());
            QVERIFY(game->rounds.front() == firstRound(plain));
        }
        QVERIFY(firstRound(jstrisGame("2 7")).id != firstRound(plain).id);
    }

    void aRefusalNamesItsCause_data()
    {
        QTest::addColumn<QByteArray>("file");
        const auto row = [](const char* cause, const QByteArray& file) { QTest::newRow(cause) << file; };
        const auto playedWith = [](const QJsonObject& options) {
            return tetrioGame(TetrioLayout::Current, {"end@1", options});
        };
        row("Quick Play", tetrioGame(TetrioLayout::Current, {"end@1"}, "zenith"));
        row("survivalmode", playedWith({{"survivalmode", "layer"}}));
        row("bagtype", playedWith({{"bagtype", "14-bag"}}));
        row("garbageholesize", playedWith({{"garbageholesize", 2}}));
        row("version", playedWith({{"version", 14}}));
        row("boardwidth must be a number from 4 to 32", playedWith({{"boardwidth", 1'000'000}}));
        row("das must be a number", playedWith({{"handling", QJsonObject{{"das", -1}}}}));
        row("more than 10 hours", tetrioGame(TetrioLayout::Old, {"drop@4000000000 end@4000000001"}));
        row("has no time", tetrioGame(TetrioLayout::Old, {"drop@-5 end@9"}));
        row("has no end", tetrioGame(TetrioLayout::Old, {"drop@5"}));
        row("cut short", playedWith({}).chopped(20));
        row("nested", R"({"events":)" + QByteArray(100'000, '['));
        row("far more values", R"({"events":)" + QByteArray(3'000'000, '['));
        row("holds no game", R"({"events": []})");
        const QList<TetrioScript> hour(2, {"end@216001"});
        row("last more than", tetrioMatch(TetrioLayout::Current, QList<QList<TetrioScript>>(10, hour)));
        row("more than 100 rounds", tetrioMatch(TetrioLayout::Old, QList<QList<TetrioScript>>(101, {{"end@1"}})));
        row("from 1 to 8 players", tetrioMatch(TetrioLayout::Old, {QList<TetrioScript>(9, {"end@1"})}));
        row("different sizes", tetrioMatch(TetrioLayout::Old, {{{"end@1"}, {"end@1", {{"boardwidth", 4}}}}}));
        row("version 2", jstrisGame("7", {{"v", 2}}));
        row("Jstris map", jstrisGame("7", {{"m", 6 << 16}}));
        row("solid garbage", jstrisGame("7 12"));
        row("moves are missing or damaged", jstrisGame("7").replace(R"("d":")", R"("d":"!)"));
    }
    void aRefusalNamesItsCause()
    {
        QFETCH(const QByteArray, file);
        const Result<RecordedRounds> game = imported(file);
        QVERIFY(!game);
        QVERIFY2(game.error().cause.contains(QTest::currentDataTag()), qPrintable(game.error().cause));
    }

    void anyKeysGiveAReplayThatPlaysAsItClaims()
    {
        const QStringList words{"+left", "-left", "+right", "-right", "+down", "-down",
                                "drop",  "cw",    "ccw",    "flip",   "hold",  "attack3"};
        Random random(Seed{5});
        for (int game = 0; game < 30; ++game) {
            QString events;
            int frame = 0;
            for (int i = 0; i < 200; ++i)
                events += QString("%1@%2 ")
                              .arg(words[random.below(static_cast<int>(words.size()))])
                              .arg(frame += random.below(9));
            const QJsonObject options{{"seed", game},
                                      {"g", game % 4 * 0.3},
                                      {"allow180", true},
                                      {"boardwidth", 4 + game % 7},
                                      {"garbageentry", game % 3 == 0 ? "continuous" : "instant"}};
            const Recording round =
                firstRound(tetrioGame(kLayouts[game % 2], {events + QString("end@%1").arg(frame), options}));
            const Result<DecodedRecording> stored = decodeRecording(encodeRecording(round, {}));
            QVERIFY(stored->recording.wells == round.wells);
            QVERIFY(openRound(stored->recording, {}));
        }
    }

private:
    static constexpr std::array kLayouts{TetrioLayout::Old, TetrioLayout::Current};

    static QJsonObject objectFrom(const QString& json) { return QJsonDocument::fromJson(json.toUtf8()).object(); }

    static Result<RecordedRounds> imported(const QByteArray& file)
    {
        return importReplay(QString::fromUtf8(file), ReplayReading().goesOn);
    }

    static Recording firstRound(const QByteArray& file)
    {
        const Result<RecordedRounds> game = imported(file);
        if (!game)
            qFatal("%s", qPrintable(game.error().cause));
        return game->rounds.front();
    }

    /// While its last piece is still in play.
    static Game gameBeforeItsEnd(const QByteArray& file)
    {
        const Timeline timeline(firstRound(file));
        return timeline.gameAt({timeline.end().records - 2, timeline.end().time});
    }
};

REGISTER_SUITE(ImportTest)

} // namespace stackwell

#include "import_test.moc"
