#include "profile.h"
#include "random_play.h"
#include "replay_activity.h"
#include "sandbox.h"
#include "score_table_model.h"
#include "scores_screen.h"
#include "window_suite.h"

#include <QHeaderView>
#include <QLabel>
#include <QLocale>
#include <QMenu>
#include <QTest>
#include <QTreeView>

#include <tuple>

namespace stackwell {

class ScoresScreenTest : public WindowSuite {
    Q_OBJECT

private slots:
    void anEmptyBookSaysSo()
    {
        const ScoresScreen& screen = open();
        QVERIFY(textsIn(screen).contains("No high scores yet"));
        QVERIFY(!textsIn(screen).contains("choose another"));
        QVERIFY(!buttonNamed(screen, "Export…")->isEnabled());
    }

    void showsSortsRemovesAndExports()
    {
        for (const auto& [id, score, name] : {std::tuple(1U, 900, "Zoë"), {2U, 123'456'789, "<b>x"}, {3U, 1000, "Ada"}})
            app().profile.scores.add(finishedMarathon(id, score, name));
        ScoresScreen& screen = open();
        QCOMPARE(column(ScoreTableModel::FirstFigure), "123,456,789 1,000 900");
        QVERIFY(view().model()->index(1, 0).data(Qt::BackgroundRole).isValid());
        QVERIFY(!view().model()->index(0, 0).data(Qt::BackgroundRole).isValid());

        const QHeaderView* header = view().header();
        QTest::mouseClick(header->viewport(), Qt::LeftButton, {},
                          {header->sectionPosition(header->count() - 1) + 20, 5});
        QCOMPARE(column(ScoreTableModel::Name), "Ada <b>x Zoë");

        view().setCurrentIndex(view().model()->index(0, 0));
        for (const char* answer : {"Cancel", "Remove"}) {
            QCOMPARE(view().model()->rowCount(), 3);
            app().activate(app().window);
            answerWith(answer);
            app().type(Qt::Key_Delete);
        }
        QCOMPARE(column(ScoreTableModel::Name), "<b>x Zoë");

        QVERIFY(!screen.exportTo(sandbox().pathOf("out.csv")));
        QVERIFY(bytesOf(sandbox().pathOf("out.csv")).contains("marathon,2,Zoë,900"));
        QVERIFY(screen.findChild<QLabel*>("totals")->text().contains("games 3"));

        answerWith("Remove All");
        clickButton(screen, "Remove All…");
        QTRY_VERIFY(Profile(sandbox().paths()).scores.book().tables().isEmpty());
    }

    void aTableHasTheColumnsOfItsModeAndEscGoesBackToTheGame()
    {
        app().start("mode=sprint goal=20");
        app().perform(steadyRecording(app().model().game().setup(), 300));
        const Game finished = app().model().game();
        app().profile.flush();
        const ScoreEntry stored = Profile(sandbox().paths()).scores.book().best(TableId(finished.setup())).value();
        QCOMPARE(stored.valueOf(Statistic::PressesPerPiece), valueOf(Statistic::PressesPerPiece, finished.tally(), {}));
        QVERIFY(!finishedMarathon(1, 1).entry.valueOf(Statistic::PressesPerPiece));
        open();
        QCOMPARE(view().model()->headerData(3, Qt::Horizontal).toString(), "Pieces/s");
        app().type(Qt::Key_Return);
        QVERIFY(app().isDoing<ReplayActivity>());
        app().type(Qt::Key_Escape);
        QVERIFY(app().isDoing<ScoresActivity>());
        app().type(Qt::Key_Escape);
        QVERIFY(app().model().game() == finished);
    }

    void numbersFollowTheLocale()
    {
        app().profile.scores.add(finishedMarathon(1, 123'456'789));
        const QLocale before;
        QLocale::setDefault(QLocale("de_DE"));
        open();
        const QString shown = column(ScoreTableModel::FirstFigure);
        QLocale::setDefault(before);
        QCOMPARE(shown, "123.456.789");
    }

private:
    ScoresScreen& open()
    {
        app().type(Qt::Key_H, Qt::ControlModifier);
        return app().part<ScoresScreen>();
    }

    QTreeView& view() { return app().part<QTreeView>(); }

    QString column(int index)
    {
        QStringList texts;
        for (int row = 0; row < view().model()->rowCount(); ++row)
            texts.append(view().model()->index(row, index).data().toString());
        return texts.join(' ');
    }
};

REGISTER_SUITE(ScoresScreenTest)

} // namespace stackwell

#include "scores_screen_test.moc"
