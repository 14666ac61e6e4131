#include "navigator.h"

#include "input_guards.h"
#include "long_task.h"
#include "messages.h"
#include "pad_event.h"
#include "replay_activity.h"

#include <QScopedValueRollback>

#include <utility>

namespace stackwell {

Navigator::Navigator(ActivityContext context, QList<ScreenMaker> screens)
    : Stage(context.profile.notices)
    , m_context(std::move(context))
    , m_makers(std::move(screens))
{
}

/// The screens refer to their activities, so they must go first.
Navigator::~Navigator()
{
    qDeleteAll(findChildren<Screen*>(Qt::FindDirectChildrenOnly));
}

bool Navigator::open(std::unique_ptr<Activity> next)
{
    if (!next || !confirmLeaving(saveActivity(next.get())))
        return false;
    Screen* const previous = m_screen;
    if (previous != nullptr) {
        previous->disconnect(this);
        m_activity->leave(next.get());
    }

    m_screen = screenFor(*next);
    m_activity = next.release();
    m_activity->setParent(this);
    connect(m_screen, &QObject::destroyed, m_activity, &QObject::deleteLater);
    connect(m_screen, &Screen::commandsChanged, this, &Navigator::commandsChanged);
    ignoreWheelWithoutFocus(*m_screen);
    addScreen(m_screen);
    showScreen(m_screen);
    if (previous != nullptr) {
        // One of its own buttons may have asked for this, so it cannot be deleted yet. Until then it must not act.
        previous->setEnabled(false);
        previous->deleteLater();
    }

    emit activityChanged();
    m_activity->begin();
    emit commandsChanged();
    return true;
}

void Navigator::openOrExplain(Result<std::unique_ptr<Activity>> next)
{
    if (next)
        open(std::move(*next));
    else
        showError(this, next.error());
}

void Navigator::watch(Result<Timeline> replay)
{
    if (replay)
        open(std::make_unique<ReplayActivity>(m_context, std::move(*replay)));
    else
        showError(this, replay.error());
}

void Navigator::watchKept(GameId id)
{
    m_context.profile.replays.finishWriting();
    readAndWatch(m_context.profile.replays.pathOf(id), {.isPlayersOwn = true});
}

void Navigator::readAndWatch(const QString& path, ReplayReading reading)
{
    pause();
    std::optional<Result<Timeline>> replay;
    const auto read = [&](const ProgressReport& report) {
        reading.goesOn = report;
        replay = openReplayFile(path, reading);
    };
    if (runLongTask(this, tr("Opening the replay…"), read))
        watch(std::move(replay).value());
}

bool Navigator::mayQuit()
{
    Failure loss = saveActivity(nullptr);
    if (const Failure unwritten = m_context.profile.flush(); unwritten && !loss)
        loss = Error{tr("Your latest results cannot be saved. If you quit now, they may be lost.") + u"\n\n"_s
                     + unwritten->message()};
    return confirmLeaving(loss);
}

void Navigator::saveNow()
{
    saveActivity(nullptr);
    m_context.profile.flush();
}

void Navigator::shutDown()
{
    m_screen->disconnect(this);
    m_activity->leave(nullptr);
}

void Navigator::pause()
{
    m_screen->finishTyping();
    m_activity->pause();
}

Navigator::CommandState Navigator::stateOf(Command command) const
{
    const CommandHandler handler = handlerOf(command);
    return {handler.run && handler.isEnabled(), handler.isChecked()};
}

void Navigator::run(Command command)
{
    if (const CommandHandler handler = handlerOf(command); handler.run && handler.isEnabled())
        handler.run();
    emit commandsChanged();
}

bool Navigator::event(QEvent* event)
{
    // A press that no game has taken, such as one on Home.
    if (event->type() == PadEvent::kType && static_cast<PadEvent*>(event)->kind == PadEvent::Kind::Press)
        m_lastDevice = InputDevice::Pad;
    return Stage::event(event);
}

Failure Navigator::saveActivity(const Activity* next)
{
    if (m_screen == nullptr)
        return std::nullopt;
    m_screen->finishTyping();
    return m_activity->save(next);
}

bool Navigator::confirmLeaving(const Failure& loss)
{
    // Events go on while the question shows, and one of them must not answer it by leaving.
    if (m_isAsking)
        return false;
    const QScopedValueRollback asking(m_isAsking, true);
    return !loss || confirm(this, loss->message(), tr("Leave Without Saving"));
}

Screen* Navigator::screenFor(Activity& activity)
{
    for (const ScreenMaker make : std::as_const(m_makers)) {
        if (Screen* made = make(activity, *this))
            return made;
    }
    qFatal("No screen is listed for %s", activity.metaObject()->className());
}

CommandHandler Navigator::handlerOf(Command command) const
{
    const CommandHandler own = m_commands.value(command);
    return m_screen == nullptr ? own : m_screen->commands().value(command, own);
}

} // namespace stackwell
