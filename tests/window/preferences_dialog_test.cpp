#include "controls_page.h"
#include "handling_page.h"
#include "how_to_play_dialog.h"
#include "key_bindings.h"
#include "key_button.h"
#include "key_labels.h"
#include "language.h"
#include "names.h"
#include "preference_list.h"
#include "preferences.h"
#include "preferences_dialog.h"
#include "scenario.h"
#include "trial_well.h"
#include "window_suite.h"

#include <QComboBox>
#include <QMenuBar>
#include <QSpinBox>
#include <QTabBar>
#include <QTest>
#include <QTextBlock>
#include <QTextBrowser>
#include <QWheelEvent>

#include <tuple>

namespace stackwell {

class PreferencesDialogTest : public WindowSuite {
    Q_OBJECT

    using Page = PreferencesDialog::Page;

private slots:
    void anyKeyCanBeBound_data()
    {
        QTest::addColumn<Qt::Key>("key");
        for (const auto& [label, key] : {std::pair("Left Ctrl", Qt::Key_Control),
                                         {"Tab", Qt::Key_Tab},
                                         {"Enter", Qt::Key_Return},
                                         {"Del", Qt::Key_Delete},
                                         {"Q", Qt::Key_Q}})
            QTest::newRow(label) << key;
    }
    void anyKeyCanBeBound()
    {
        QFETCH(const Qt::Key, key);
        PreferencesDialog& dialog = open(Page::Controls);
        QTest::mouseClick(keyButton(Command::HardDrop, 2), Qt::LeftButton);
        app().type(key);
        QCOMPARE(keyButton(Command::HardDrop, 1)->text(), QTest::currentDataTag());
        QVERIFY(dialog.isVisible());
        relaunch();
        app().start("");
        app().type(key);
        QCOMPARE(app().facts("pieces"), "pieces=1");
    }

    void anOfferThatGoesWhileItsButtonIsDownDoesNothing()
    {
        const PreferencesDialog& dialog = open(Page::Controls);
        QTest::mouseClick(keyButton(Command::HardDrop, 0), Qt::LeftButton);
        QPushButton* remove = buttonNamed(dialog, "Remove Key");
        QTest::mousePress(remove, Qt::LeftButton);
        app().type(Qt::Key_Escape);
        QTest::mouseRelease(remove, Qt::LeftButton);
        remove->click();
        QCOMPARE(preferences().bindings().keysOf(Command::HardDrop).size(), 1);
    }

    void aClashIsShownAndTheKeyCanMove()
    {
        const PreferencesDialog& dialog = open(Page::Controls);
        for (const auto& [key, owner, answer] :
             {std::tuple(Qt::Key_Shift, "Hold", "Cancel"), {Qt::Key_F11, "Full screen", "Move Key"}}) {
            QTest::mouseClick(keyButton(Command::Left, 0), Qt::LeftButton);
            app().type(key);
            QVERIFY(textsIn(dialog).contains(QString("already the key for “%1”").arg(owner)));
            QVERIFY(preferences().bindings() == KeyBindings());
            const QWidget* question = QApplication::activePopupWidget();
            QVERIFY(question != nullptr && question->parent() == keyButton(Command::Left, 0));
            clickButton(*question, answer);
            app().dialog<PreferencesDialog>();
        }
        QCOMPARE(KeyLabels(preferences()).of(Command::Left), QStringList("F11"));
        QVERIFY(textsIn(dialog).contains("Without a key: Full screen"));
        answerWith("Reset");
        clickButton(dialog, "Restore Defaults");
        QVERIFY(preferences().bindings() == KeyBindings());
    }

    void aPracticeToolSharesItsKeyWithRestart()
    {
        PreferencesDialog& dialog = open(Page::Controls);
        QTest::mouseClick(keyButton(Command::Restart, 0), Qt::LeftButton);
        app().type(Qt::Key_R);
        QVERIFY(QApplication::activePopupWidget() == nullptr);
        dialog.reject();
        relaunch();
        QVERIFY(app().profile.notices.unread().isEmpty());
        app().start("mode=zen");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_R})
            app().type(key);
        QCOMPARE(app().model().game().tally().pieces, 0);
        app().start("mode=practice");
        for (const Qt::Key key : {Qt::Key_Space, Qt::Key_Space, Qt::Key_U, Qt::Key_R})
            app().type(key);
        QCOMPARE(app().model().game().tally().pieces, 2);
    }

    void arrowsMoveTheWayTheyPoint()
    {
        open(Page::Controls);
        keyButton(Command::Left, 1)->setFocus();
        for (const auto& [key, command, place] : {std::tuple(Qt::Key_Down, Command::Right, 1),
                                                  {Qt::Key_Right, Command::Right, 2},
                                                  {Qt::Key_Up, Command::Left, 2},
                                                  {Qt::Key_Left, Command::Left, 1}}) {
            app().type(key);
            QCOMPARE(QApplication::focusWidget(), keyButton(command, place));
        }
    }

    void chordsAndEscapeBindNothing()
    {
        const PreferencesDialog& dialog = open(Page::Controls);
        QTest::mouseClick(keyButton(Command::Hold, 0), Qt::LeftButton);
        app().type(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(textsIn(dialog).contains("belongs to the menus"));
        app().type(Qt::Key_Escape);
        QVERIFY(dialog.isVisible() && preferences().bindings() == KeyBindings());
        app().type(Qt::Key_Delete);
        QCOMPARE(KeyLabels(preferences()).of(Command::Hold), QStringList("Shift"));
    }

    void handlingCountsAtOnceInTheGameAndTheTrialWell()
    {
        app().start("");
        const PreferencesDialog& dialog = open(Page::Handling);
        auto* presets = dialog.findChild<HandlingPage*>()->findChild<QComboBox*>();
        QTest::keyClick(presets, Qt::Key_End);
        QCOMPARE(dialog.findChild<HandlingPage*>()->findChild<QSpinBox*>("arr")->value(), 0);
        QCOMPARE(app().model().game().handling().softDropFactor, SoftDropFactor::Instant);

        auto* well = dialog.findChild<TrialWell*>();
        QTest::mouseClick(well, Qt::LeftButton);
        app().type(Qt::Key_Down);
        QCOMPARE(factsOf(well->model().game(), "y"), "y=0");
        QTest::keyClick(dialog.findChild<HandlingPage*>()->findChild<QSpinBox*>("das"), Qt::Key_Up);
        QCOMPARE(presets->currentIndex(), -1);

        preferences().set(pref::kGhost, false);
        answerWith("Reset");
        clickButton(dialog, "Restore Defaults");
        QVERIFY(app().model().game().handling() == Handling());
        QCOMPARE(preferences().get(pref::kGhost), false);
    }

    void theWheelLeavesThePresetAloneAndAPresetCanBeUndone()
    {
        KeyBindings own;
        own.bind(Command::Hold, 0, PhysicalKey::named("Tab").value());
        app().profile.preferences.setBindings(own);
        app().type(Qt::Key_Comma, Qt::ControlModifier);
        const auto& dialog = app().dialog<PreferencesDialog>();
        auto* presets = app().part<ControlsPage>().findChild<QComboBox*>();
        const auto turnWheel = [presets] {
            QWheelEvent notch({5, 5}, presets->mapToGlobal(QPointF(5, 5)), {}, {0, -120}, {}, {}, Qt::NoScrollPhase,
                              false);
            QCoreApplication::sendEvent(presets, &notch);
        };
        QVERIFY(!presets->hasFocus());
        turnWheel();
        QVERIFY(app().profile.preferences.bindings() == own);

        presets->setFocus();
        turnWheel();
        turnWheel();
        QVERIFY(app().profile.preferences.bindings() == KeyBindings(KeyPreset::Wasd));
        clickButton(dialog, "Undo");
        QVERIFY(app().profile.preferences.bindings() == own);
    }

    void theLanguageChangesAtOnce()
    {
        const Language language(preferences());
        const PreferencesDialog& dialog = open(Page::Game);
        auto* languages = dialog.findChild<QComboBox*>("language");
        languages->setFocus();
        QTest::keyClicks(languages, "Deu");
        QTRY_COMPARE(dialog.windowTitle(), "Einstellungen");
        QCOMPARE(dialog.focusWidget()->objectName(), "language");
        QVERIFY(dialog.focusWidget()->isVisible());
        QCOMPARE(app().window.menuBar()->actions().first()->text(), "&Spiel");
        QVERIFY(buttonNamed(dialog, "Schließen") != nullptr);
        // A language without a catalogue falls back.
        preferences().set(pref::kLanguage, "de_AT");
        QCOMPARE(Names::goal(GoalKind::Lines, 2), "2 Reihen");
        preferences().set(pref::kLanguage, "en");
        QCOMPARE(Names::goal(GoalKind::Lines, 1) + Names::goal(GoalKind::Lines, 2), "1 line2 lines");
    }

    void howToPlayShowsTheKeysAsBound()
    {
        preferences().setBindings(KeyBindings(KeyPreset::Wasd));
        app().type(Qt::Key_F1);
        const auto& dialog = app().dialog<HowToPlayDialog>();
        // A label that wraps in its narrow column would stand one letter above the other.
        auto* tabs = dialog.findChild<QTabBar*>();
        const QTextDocument* page = dialog.findChild<QTextBrowser*>()->document();
        for (const auto& [tab, label] : {std::pair(1, "Move left"), {4, "Single"}}) {
            tabs->setCurrentIndex(tab);
            QVERIFY(page->size().height() > 0);
            QCOMPARE(page->find(label, 0, QTextDocument::FindCaseSensitively).block().layout()->lineCount(), 1);
        }
        tabs->setCurrentIndex(1);
        QVERIFY(dialog.findChild<QTextBrowser*>()->toPlainText().simplified().contains("Turn clockwise W, →, L"));
    }

private:
    Preferences& preferences() { return app().profile.preferences; }
    KeyButton* keyButton(Command command, int place) { return app().part<ControlsPage>().buttonFor(command, place); }

    PreferencesDialog& open(Page page)
    {
        app().type(Qt::Key_Comma, Qt::ControlModifier);
        auto& dialog = app().dialog<PreferencesDialog>();
        dialog.showPage(page);
        return dialog;
    }
};

REGISTER_SUITE(PreferencesDialogTest)

} // namespace stackwell

#include "preferences_dialog_test.moc"
