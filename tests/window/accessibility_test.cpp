#include "accessibility.h"
#include "action.h"
#include "figures_panel.h"
#include "home_screen.h"
#include "piece_panel.h"
#include "results_overlay.h"
#include "stage.h"
#include "suite.h"
#include "timeline.h"
#include "window_suite.h"

#include <QAccessible>
#include <QApplication>
#include <QDialog>
#include <QList>
#include <QPoint>
#include <QPushButton>
#include <QRect>
#include <QSignalSpy>
#include <QString>
#include <QStringList>
#include <QTabWidget>
#include <QTest>
#include <QWidget>
#include <Qt>

#include <functional>
#include <vector>

namespace stackwell {

class AccessibilityTest : public WindowSuite {
    Q_OBJECT

private slots:
    void everyControlOfEveryScreenHasANameAndItsTurn()
    {
        checkControls(app().window);
        app().start("mode=practice");
        app().tap(Action::HardDrop);
        checkControls(app().window);
        app().model().pause();
        checkControls(app().window);
        app().window.navigator().watch(Timeline(app().model().closedRecording()));
        checkControls(app().window);
    }

    void everyControlOfEveryDialogHasANameAndItsTurn()
    {
        app().start("mode=marathon");
        app().tap(Action::HardDrop);
        app().model().stop();
        const Timeline game(app().model().closedRecording());
        Navigator& navigator = app().window.navigator();
        navigator.review(game);
        checkControls(app().window);
        for (const Command command : {Command::Scores, Command::Replays, Command::SetUpVersus}) {
            navigator.run(command);
            checkControls(app().window);
        }
        std::vector<std::function<void()>> openers{[&] { emit navigator.customGameWanted({}); }};
        for (const Command command :
             {Command::Preferences, Command::ShapeEditor, Command::HowToPlay, Command::EarlierPositions})
            openers.emplace_back([&navigator, command] { navigator.run(command); });
        for (const std::function<void()>& open : openers) {
            open();
            auto& dialog = app().dialog<QDialog>();
            auto* tabs = dialog.findChild<QTabWidget*>();
            for (int page = 0; page < (tabs != nullptr ? tabs->count() : 1); ++page) {
                if (tabs != nullptr)
                    tabs->setCurrentIndex(page);
                checkControls(dialog);
            }
            dialog.reject();
        }
    }

    void theGameAndItsResultsAreToldInWords()
    {
        app().start("queue=TIOLJSZ");
        app().tap(Action::HardDrop);
        QVERIFY(spoken(app().part<FiguresPanel>(), QAccessible::Name).startsWith("Score 38, Level 1"));
        QCOMPARE(spoken(*app().window.findChildren<PiecePanel*>().last(), QAccessible::Description), "O L J S Z");
        app().model().stop();
        QTRY_COMPARE(spoken(app().part<ResultsOverlay>(), QAccessible::Name), "Game ended");
        QVERIFY(spoken(app().part<ResultsOverlay>(), QAccessible::Description).contains("38"));
    }

    void theFocusIsReportedWhereItEndsUp()
    {
        const auto checkScreen = [this](const char* focusedClass) {
            QCoreApplication::processEvents();
            QSignalSpy reports(&Announcer::of(app().window), &Announcer::focusPassed);
            app().part<Stage>().currentScreen()->setFocus();
            QVERIFY(reports.wait());
            QVERIFY(QApplication::focusWidget()->inherits(focusedClass));
            QCOMPARE(reports.last().first().value<QWidget*>(), QApplication::focusWidget());
        };
        checkScreen("stackwell::GameCard");
        app().start("mode=marathon");
        app().model().pause();
        checkScreen("stackwell::GameButton");
    }

private:
    static QString spoken(QWidget& widget, QAccessible::Text kind)
    {
        return QAccessible::queryAccessibleInterface(&widget)->text(kind);
    }

    static bool hasName(QWidget& widget)
    {
        // On Linux, Qt gives a combo box's current choice as its name, whether it has a label or not.
        if (widget.inherits("QComboBox"))
            return !widget.accessibleName().isEmpty()
                || !QAccessible::queryAccessibleInterface(&widget)->relations(QAccessible::Label).isEmpty();
        return !spoken(widget, QAccessible::Name).isEmpty();
    }

    /// Tab must go on in reading order, never back both up and to the left, but for once to the start.
    static void checkControls(QWidget& window)
    {
        QCoreApplication::processEvents();
        QStringList nameless;
        QList<QRect> places;
        QStringList order;
        for (QWidget* widget = window.nextInFocusChain(); widget != &window; widget = widget->nextInFocusChain()) {
            if (!widget->isVisible() || widget->window() != &window || widget->focusProxy() != nullptr)
                continue;
            const bool takesTab = (widget->focusPolicy() & Qt::TabFocus) != 0;
            if ((takesTab || widget->inherits("QAbstractButton")) && !hasName(*widget))
                nameless.append(widget->metaObject()->className());
            if (takesTab && widget->findChild<QPushButton*>() == nullptr) {
                places.append({widget->mapTo(&window, QPoint()), widget->size()});
                // A page that scrolls reaches further down than the buttons below it.
                if (widget->parentWidget()->inherits("QDialogButtonBox"))
                    places.last().translate(0, QWIDGETSIZE_MAX);
                order.append(spoken(*widget, QAccessible::Name));
            }
        }
        QVERIFY2(nameless.isEmpty(), qPrintable(window.windowTitle() + ": " + nameless.join(' ')));
        int stepsBack = 0;
        for (qsizetype i = 0; i < places.size(); ++i) {
            const QRect next = places[(i + 1) % places.size()];
            stepsBack += next.top() < places[i].bottom() && next.left() < places[i].right() ? 1 : 0;
        }
        QVERIFY2(stepsBack <= 1, qPrintable(order.join('|').right(900)));
    }
};

REGISTER_SUITE(AccessibilityTest)

} // namespace stackwell

#include "accessibility_test.moc"
