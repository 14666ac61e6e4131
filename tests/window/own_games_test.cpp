#include "bundled_shapes.h"
#include "card_list.h"
#include "custom_game_dialog.h"
#include "draft_editor.h"
#include "game_card.h"
#include "game_view.h"
#include "home_screen.h"
#include "pause_overlay.h"
#include "replay_list_screen.h"
#include "results_overlay.h"
#include "sandbox.h"
#include "scenario.h"
#include "scores_screen.h"
#include "shape_canvas.h"
#include "shape_draft.h"
#include "shape_editor_dialog.h"
#include "trial_well.h"
#include "window_suite.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>

namespace stackwell {

class OwnGamesTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aShapeIsDrawnUndoneTriedAndSaved()
    {
        const auto& dialog = openCard<ShapeEditorDialog>("Shape Editor");
        app().type(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!buttonNamed(dialog, "Save")->isEnabled());

        auto* canvas = dialog.findChild<ShapeCanvas*>();
        QTest::mousePress(canvas, Qt::LeftButton, {}, canvas->centerOf({1, 1}));
        QTest::mouseMove(canvas, canvas->centerOf({2, 1}));
        QTest::mouseRelease(canvas, Qt::LeftButton, {}, canvas->centerOf({2, 1}));
        for (const Qt::Key key : {Qt::Key_Up, Qt::Key_Return, Qt::Key_Up, Qt::Key_Space})
            app().type(key);
        QCOMPARE(drawn(), "(-1,-1) (0,-1) (0,0) (0,1)");
        app().type(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(drawn(), "(-1,-1) (0,-1) (0,0)");

        QString tried;
        QTimer::singleShot(0, this, [&] {
            auto& trial = app().dialog<QDialog>();
            app().type(Qt::Key_Space);
            tried = factsOf(trial.findChild<TrialWell*>()->model().game(), "board");
            trial.close();
        });
        clickButton(dialog, "Try It");
        QCOMPARE(tried, "board=.....A..../....AA....");

        clickButton(dialog, "Save");
        QCOMPARE(formatShapeSet(app().profile.shapes.sets().last().set),
                 "version = 1\nname = My shapes\n\n[A]\ncolor = #2cc9e8\n.O\n##\n");
    }

    void problemsAreExplainedAndUnsavedWorkIsGuarded()
    {
        auto& dialog = openCard<ShapeEditorDialog>("Shape Editor");
        auto* name = dialog.findChild<QLineEdit*>("shapeName");
        name->selectAll();
        QTest::keyClicks(name, "t");
        QVERIFY(textsIn(dialog).contains("two shapes are named"));
        QVERIFY(!buttonNamed(dialog, "Save")->isEnabled());
        answerWith("Cancel");
        dialog.close();
        QVERIFY(dialog.isVisible());
    }

    void importAndExportChangeNothing()
    {
        auto& dialog = openCard<ShapeEditorDialog>("Shape Editor");
        QVERIFY(dialog.importFrom(samplePath("v1/slot.board")));
        QVERIFY(!dialog.importFrom(samplePath("v1/corners.shapes")));
        QVERIFY(!dialog.exportTo(sandbox().pathOf("out.shapes")));
        QCOMPARE(bytesOf(sandbox().pathOf("out.shapes")), bytesOf(samplePath("v1/corners.shapes")));
        for (const QString& key : bundledShapeSetKeys())
            QVERIFY(ShapeDraft::of(bundledShapeSet(key)).toSet() == bundledShapeSet(key));
    }

    void aCustomGameIsCheckedPlayedAndKept()
    {
        const CustomGameDialog& dialog = openCard<CustomGameDialog>("Custom");
        const auto fill = [](Qt::Key mnemonic, const QString& text) {
            RunningWindow::type(mnemonic, Qt::AltModifier);
            QTest::keyClicks(QApplication::focusWidget(), text);
        };
        fill(Qt::Key_A, "P");
        fill(Qt::Key_W, "4");
        QVERIFY(textsIn(dialog).contains("too narrow") && !buttonNamed(dialog, "Play")->isEnabled());
        fill(Qt::Key_N, "Wide & odd");
        fill(Qt::Key_W, "14");
        app().type(Qt::Key_Return);
        QCOMPARE(TableId(app().model().game().setup()).text(), "custom_shapes-pentominoes_size-14x20");

        relaunch();
        QTest::mouseDClick(card("Wide & odd"), Qt::LeftButton);
        QTest::mouseClick(card("Wide & odd"), Qt::LeftButton);
        QCOMPARE(TableId(app().model().game().setup()).text(), "custom_shapes-pentominoes_size-14x20");
    }

    void aLongNameIsCutBetweenCharacters()
    {
        emit app().window.navigator().customGameWanted({});
        auto* name = app().dialog<CustomGameDialog>().findChildren<QLineEdit*>().last();
        name->insert(QString(47, 'a') + "😀😀");
        QCOMPARE(name->text(), QString(47, 'a') + "😀");
    }

    void aButtonThatGoesWhileItIsDownDoesNothing()
    {
        app().profile.choices.saveCustomGame("Tiny", {{field::kSize, "6x12"}});
        app().leave();
        app().openCard("Create");
        app().type(Qt::Key_End);
        QPushButton* edit = buttonNamed(app().window, "Edit…");
        QTest::mousePress(edit, Qt::LeftButton);
        app().part<CardList>().select(0);
        QTest::mouseRelease(edit, Qt::LeftButton);
        // As a pad does to whatever had the focus last.
        edit->click();
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }

    void aNamedGameGoesByItsNameEverywhere()
    {
        app().profile.choices.saveCustomGame("A seeded one", {{field::kSize, "6x12"}, {field::kSeed, "5"}});
        app().profile.choices.saveCustomGame("Tiny", {{field::kSize, "6x12"}});
        const QString fullName = "Tiny · 6×12";
        app().start(*app().profile.choices.setupFrom({{field::kMode, "custom"}, {field::kSize, "6x12"}}));
        QCOMPARE(textsIn(app().part<GameView>()), "Tiny");
        app().type(Qt::Key_Space);
        app().type(Qt::Key_P);
        QVERIFY(textsIn(app().part<PauseOverlay>()).contains(fullName));
        app().type(Qt::Key_Home, Qt::AltModifier);
        QCOMPARE(app().part<CardList>().cards().first()->cardText().title, "Tiny");
        app().type(Qt::Key_Return);
        app().type(Qt::Key_E, Qt::ControlModifier);
        QTRY_VERIFY(textsIn(app().part<ResultsOverlay>()).contains(fullName));
        app().type(Qt::Key_H, Qt::ControlModifier);
        QCOMPARE(app().part<ScoresScreen>().findChild<QComboBox*>()->currentText(), fullName);
        app().type(Qt::Key_Escape);
        app().activate(app().window);
        app().type(Qt::Key_R, Qt::ControlModifier);
        QTRY_COMPARE(app().part<ReplayListScreen>().findChild<ReplayListModel*>()->index(0, 1).data().toString(),
                     fullName);
        QCOMPARE(app().profile.choices.nameOf(setupFrom("mode=custom size=6x12 seed=5")), "A seeded one");
        QCOMPARE(app().profile.choices.nameOf(setupFrom("mode=custom size=6x12 seed=6")), "");
    }

private:
    GameCard* card(const QString& title)
    {
        if (app().part<CardList>().cards().last()->cardText().title == "Create")
            app().openCard("Create");
        const QList<GameCard*>& cards = app().part<CardList>().cards();
        return *std::ranges::find(cards, title, [](const GameCard* it) { return it->cardText().title; });
    }

    template<typename Dialog>
    Dialog& openCard(const QString& title)
    {
        QTest::mouseClick(card(title), Qt::LeftButton);
        return app().dialog<Dialog>();
    }

    QString drawn() { return textOf(app().part<DraftEditor>().draft().toSet().shapes[0].squares); }
};

REGISTER_SUITE(OwnGamesTest)

} // namespace stackwell

#include "own_games_test.moc"
