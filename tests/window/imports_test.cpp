#include "browsing_activities.h"
#include "chooser.h"
#include "other_replays.h"
#include "practice_activity.h"
#include "replay_activity.h"
#include "replay_import.h"
#include "replay_list_screen.h"
#include "replay_screen.h"
#include "window_suite.h"

#include <QClipboard>
#include <QPointer>
#include <QTest>
#include <QTreeView>

namespace stackwell {

class ImportsTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aDroppedMatchIsWatchedRoundByRoundFromEitherSide()
    {
        drop({fileWith("match.ttrm", tetrioMatchOfTwoRounds())});
        QTRY_COMPARE(watched().rounds().size(), 2);
        QCOMPARE(studiedSide(), "ada in round 1");
        RunningWindow::type(Qt::Key_N);
        QCOMPARE(studiedSide(), "ada in round 2");
        QCOMPARE(watched().studied(), WellIndex::Second);
        RunningWindow::type(Qt::Key_S);
        RunningWindow::type(Qt::Key_P);
        QCOMPARE(studiedSide(), "bob in round 1");
        RunningWindow::type(Qt::Key_Return);
        QVERIFY(app().isDoing<PracticeActivity>());
        QCOMPARE(app().facts("shape"), "shape=J");
        QVERIFY(app().profile.scores.book().tables().isEmpty());
        QVERIFY(app().profile.replays.list().isEmpty());
    }

    void thePlayersNameIsRememberedAndStaysText()
    {
        const QString name = "<b>bob</b>, \"%1\"";
        const QString path = fileWith("match.ttrm", tetrioMatchOfTwoRounds(TetrioLayout::Old, name));
        drop({path});
        RunningWindow::type(Qt::Key_S);
        clickButton(app().window, "This Is Me");
        relaunch();
        drop({path});
        QCOMPARE(studiedSide(), name + " in round 1");
        for (const QLabel* label : app().window.findChildren<QLabel*>())
            QVERIFY(!label->text().contains("bob") || label->textFormat() == Qt::PlainText);
        QCOMPARE(app().profile.imports.list().size(), 2);
    }

    void aPastedReplayOpens()
    {
        QGuiApplication::clipboard()->setText(jstrisGame("2 7 3 7"));
        RunningWindow::type(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(watched().well().timeline().lastGame().tally().pieces, 2);
        QVERIFY(textsIn(app().window).contains("Jstris"));
    }

    void aWellThatDiffersFromItsTotalsSaysSo()
    {
        TetrioScript script{.events = "drop@1 end@1", .totals = {{"piecesplaced", 1}, {"score", 42}}};
        drop({fileWith("right.ttr", tetrioGame(TetrioLayout::Current, script))});
        QVERIFY(textsIn(app().window).contains("Matches the file's totals"));
        script.totals["score"] = 43;
        drop({fileWith("wrong.ttr", tetrioGame(TetrioLayout::Current, script))});
        QVERIFY(textsIn(app().window).contains("Unverified"));
        QVERIFY(!textsIn(app().window).contains("Matches the file's totals"));
    }

    void aFolderIsImportedAndListedApart()
    {
        fileWith("games/match.ttrm", tetrioMatchOfTwoRounds());
        fileWith("games/old/copy.ttrm", tetrioMatchOfTwoRounds());
        fileWith("games/sprint.txt", jstrisGame("7"));
        fileWith("games/notes.txt", "Not a replay, and no reason for a message.");
        drop({sandbox().pathOf("games")});
        const auto* list = app().part<ReplayListScreen>().findChild<QTreeView*>();
        QTRY_COMPARE(list->model()->rowCount(), 2);
        clickButton(app().window, "Played Here");
        QTRY_COMPARE(list->model()->rowCount(), 0);
    }

    void aBadFileStopsNoOtherAndCancellingKeepsWhatIsDone()
    {
        fileWith("games/1.txt", jstrisGame("7"));
        fileWith("games/2.ttr", tetrioGame(TetrioLayout::Old, {"drop@1"}));
        fileWith("games/3.txt", jstrisGame("7 7"));
        const QStringList folder{sandbox().pathOf("games")};
        const ImportReport cancelled =
            importFiles(folder, app().profile.imports, [](double share) { return share < 0.5; });
        QCOMPARE(cancelled.added, 1);
        const ImportReport rest = importFiles(folder, app().profile.imports, [](double /*share*/) { return true; });
        QCOMPARE((QList{rest.added, rest.alreadyThere}), (QList{1, 1}));
        QCOMPARE(rest.refused.size(), 1);
        QVERIFY(rest.refused.first().message().contains("2.ttr"));
    }

    void theRulesOfVersusAreChosenAndKept()
    {
        app().window.navigator().visit(std::make_unique<MatchSetupActivity>());
        clickButton(app().window, "Rules: Standard");
        for (Chooser* chooser : app().window.findChildren<Chooser*>()) {
            if (chooser->isVisible()
                && (chooser->accessibleName() == "Attack" || chooser->accessibleName() == "Messiness"))
                QTest::keyClick(chooser, Qt::Key_Down);
        }
        relaunch();
        app().window.navigator().visit(std::make_unique<MatchSetupActivity>());
        clickButton(app().window, "Play");
        QVERIFY(app().model().game().setup().versus == (VersusRules{AttackPreset::Chain, 10}));
    }

private:
    QString fileWith(const QString& name, const QByteArray& bytes)
    {
        writeBytes(sandbox().pathOf(name), bytes);
        return sandbox().pathOf(name);
    }

    /// Returns when the window has gone on to something else.
    void drop(const QStringList& paths)
    {
        const QPointer<Activity> before = &app().activity();
        app().drop(paths);
        QTRY_VERIFY(&app().activity() != before);
    }

    ReplayActivity& watched() { return app().doing<ReplayActivity>(); }

    QString studiedSide()
    {
        return QString::fromStdString(watched().playerAt(watched().studied()).name) + " in round "
            + QString::number(watched().recording().match.value().number);
    }
};

REGISTER_SUITE(ImportsTest)

} // namespace stackwell

#include "imports_test.moc"
