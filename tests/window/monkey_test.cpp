#include "game_model.h"
#include "gamepads.h"
#include "language.h"
#include "pad_driver.h"
#include "preference_list.h"
#include "profile.h"
#include "random.h"
#include "replay_library.h"
#include "suite.h"
#include "window_suite.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QCoreApplication>
#include <QEventLoop>
#include <QFileDialog>
#include <QList>
#include <QPoint>
#include <QScopedValueRollback>
#include <QString>
#include <QStringList>
#include <QTest>
#include <QThread>
#include <QTimer>
#include <QWidget>
#include <Qt>

#include <array>
#include <chrono>
#include <functional>
#include <vector>

namespace stackwell {

/// Does to the window whatever a seeded generator says.
class Monkey {
public:
    Monkey(RunningWindow& app, Seed seed)
        : m_app(app)
        , m_random(seed)
    {
    }

    void act()
    {
        // It must not pick files, or start a program whose name it has happened to type.
        if (auto* files = qobject_cast<QFileDialog*>(QApplication::activeModalWidget()))
            return files->reject();
        m_app.profile.preferences.set(pref::kBotCommand, QString());
        m_app.window.show();
        m_app.pass(std::chrono::milliseconds(m_random.below(120)));

        const int kind = m_random.below(100);
        if (kind < 52)
            pressKey();
        else if (kind < 62)
            pressPad();
        else if (kind < 78)
            useMouse();
        else if (kind < 90)
            clickControl();
        else if (kind < 94)
            chooseFromMenu();
        else if (kind < 96)
            front().resize(300 + m_random.below(900), 200 + m_random.below(700));
        else if (kind < 98)
            front().activateWindow();
        else
            leaveOrClose();
    }

private:
    template<typename List>
    auto anyOf(const List& list)
    {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    QWidget& front() const
    {
        QWidget* other = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                      : QApplication::activeModalWidget();
        return other != nullptr ? *other : m_app.window;
    }

    void pressKey()
    {
        static constexpr std::array kKeys{
            Qt::Key_Left,  Qt::Key_Right,  Qt::Key_Left,   Qt::Key_Right,   Qt::Key_Up,  Qt::Key_Down, Qt::Key_Space,
            Qt::Key_Space, Qt::Key_Space,  Qt::Key_Return, Qt::Key_Escape,  Qt::Key_Tab, Qt::Key_Z,    Qt::Key_X,
            Qt::Key_A,     Qt::Key_C,      Qt::Key_P,      Qt::Key_U,       Qt::Key_R,   Qt::Key_H,    Qt::Key_G,
            Qt::Key_3,     Qt::Key_Delete, Qt::Key_End,    Qt::Key_PageDown};
        const Qt::Key key = anyOf(kKeys);
        const bool isReleased = m_random.below(5) > 0;
        const int chord = m_random.below(40);
        const Qt::KeyboardModifier other = chord < 4 ? Qt::ShiftModifier : Qt::NoModifier;
        QTest::keyPress(front().windowHandle(), key, chord == 0 ? Qt::ControlModifier : other);
        if (isReleased)
            QTest::keyRelease(front().windowHandle(), key);
    }

    void pressPad()
    {
        std::vector<PadState> pads(m_random.below(20) == 0 ? m_random.below(3) : 1);
        for (std::size_t i = 0; i < pads.size(); ++i)
            pads[i] = {static_cast<PadId>(i), 1U << m_random.below(20), {m_random.below(3) - 1.0, 0}};
        m_app.part<Gamepads>().take(pads);
    }

    void useMouse()
    {
        const auto anywhere = [this] {
            return QPoint(1 + m_random.below(std::max(1, front().width() - 1)),
                          1 + m_random.below(std::max(1, front().height() - 1)));
        };
        const Qt::MouseButton button = m_random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        const QPoint from = anywhere();
        QTest::mousePress(front().windowHandle(), button, {}, from);
        const QPoint to = m_random.below(3) == 0 ? anywhere() : from;
        QTest::mouseMove(front().windowHandle(), to);
        QTest::mouseRelease(front().windowHandle(), button, {}, to);
    }

    void clickControl()
    {
        QList<QAbstractButton*> buttons = front().findChildren<QAbstractButton*>();
        buttons.removeIf([this](const QAbstractButton* it) { return !it->isVisible() || it->window() != &front(); });
        if (!buttons.isEmpty())
            anyOf(buttons)->click();
    }

    void chooseFromMenu()
    {
        if (QAction* action = anyOf(m_app.window.actions()); &front() == &m_app.window && action->isEnabled())
            action->trigger();
    }

    void leaveOrClose()
    {
        if (&front() != &m_app.window) {
            front().close();
            return;
        }
        m_elsewhere.show();
        m_elsewhere.activateWindow();
        QCoreApplication::processEvents();
        m_elsewhere.hide();
        front().activateWindow();
    }

    RunningWindow& m_app;
    Random m_random;
    QWidget m_elsewhere;
};

/// STACKWELL_MONKEY_EVENTS and STACKWELL_MONKEY_SEED ask for a longer or another run.
class MonkeyTest : public WindowSuite {
    Q_OBJECT

private slots:
    void nothingBreaksAndAllThatIsStoredOpens()
    {
        const Language language(app().profile.preferences);
        const int wanted = qEnvironmentVariableIntValue("STACKWELL_MONKEY_EVENTS");
        int left = wanted > 0 ? wanted : 1500;
        Monkey monkey(app(), Seed{static_cast<std::uint64_t>(qEnvironmentVariableIntValue("STACKWELL_MONKEY_SEED"))});
        int locks = 0;
        connect(&app().window.navigator(), &Navigator::activityChanged, &language,
                [&] { connect(&app().model(), &GameModel::pieceLocked, &language, [&] { ++locks; }); });

        // Each step asks for the next before it acts, so that the run goes on inside a message box's own event loop.
        QEventLoop loop;
        int actingLevel = 0;
        std::function<void()> step = [&] {
            // Qt Test handles events while it sends one, and steps must not pile up inside each other for that.
            const int level = QThread::currentThread()->loopLevel();
            if (level == actingLevel)
                return QTimer::singleShot(0, &loop, step);
            const QScopedValueRollback acting(actingLevel, level);
            QWidget* open = QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                                         : QApplication::activeModalWidget();
            if (--left < 0 && open == nullptr)
                return loop.quit();
            QTimer::singleShot(0, &loop, step);
            if (left >= 0)
                monkey.act();
            else
                open->hide();
        };
        QTimer::singleShot(0, &loop, step);
        loop.exec();

        qInfo("%d pieces were played", locks);
        QVERIFY(locks > 0);
        for (const ReplayEntry& replay : app().profile.replays.list())
            QVERIFY(static_cast<bool>(app().profile.replays.open(replay.summary.id)));
        app().window.saveEverything();
        app().leave();
        for (const RecordingSummary& game : app().profile.savedGames())
            QVERIFY(app().continueGame(game.id));
        Profile later(sandbox().paths());
        later.scores.book();
        later.progress.book();
        QCOMPARE(later.notices.unread() + app().profile.notices.unread(), QStringList());
    }
};

REGISTER_SUITE(MonkeyTest)

} // namespace stackwell

#include "monkey_test.moc"
