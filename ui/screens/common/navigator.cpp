#include "navigator.h"

#include "activity_factory.h"
#include "exercise_activity.h"
#include "input_guards.h"
#include "lesson_course.h"
#include "long_task.h"
#include "messages.h"
#include "pad_event.h"
#include "replay_activity.h"
#include "review_activity.h"
#include "room_activity.h"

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
    replaceFrom(0, std::move(next));
    return true;
}

void Navigator::visit(std::unique_ptr<Activity> next)
{
    if (m_isAsking)
        return;
    pause();
    // A second visit of one kind takes the place of the first, so that the way back stays short.
    const auto isOfSameKind = [&](const Shown& shown) { return shown.activity->metaObject() == next->metaObject(); };
    const qsizetype kept = std::find_if(m_stack.cbegin() + 1, m_stack.cend(), isOfSameKind) - m_stack.cbegin();
    replaceFrom(kept, std::move(next));
}

void Navigator::visitInstead(std::unique_ptr<Activity> next)
{
    replaceFrom(m_stack.size() - 1, std::move(next));
}

void Navigator::browse(std::unique_ptr<Activity> list)
{
    if (m_isAsking)
        return;
    pause();
    replaceFrom(1, std::move(list));
}

void Navigator::back()
{
    if (m_stack.size() > 1)
        replaceFrom(m_stack.size() - 1, nullptr);
    else
        run(Command::Home);
}

void Navigator::replaceFrom(qsizetype kept, std::unique_ptr<Activity> next)
{
    const QList<Shown> left = m_stack.sliced(kept);
    for (const Shown& shown : left) {
        shown.screen->disconnect(this);
        shown.activity->leave(next.get());
    }
    m_stack.resize(kept);
    const bool isNew = next != nullptr;
    if (isNew) {
        Screen* screen = screenFor(*next);
        next->setParent(this);
        connect(screen, &QObject::destroyed, next.get(), &QObject::deleteLater);
        connect(screen, &Screen::commandsChanged, this, &Navigator::commandsChanged);
        connect(next.get(), &Activity::recordSet, this, &Navigator::recordSet);
        ignoreWheelWithoutFocus(*screen);
        addScreen(screen);
        m_stack.append({next.release(), screen, backdrop().scene()});
    }
    Screen* shown = m_stack.last().screen;
    if (const std::optional<Scene>& scene = shown->scene() ? shown->scene() : m_stack.last().foundScene)
        backdrop().setScene(*scene, Backdrop::Change::AtOnce);
    showScreen(shown);
    for (const Shown& old : left) {
        // One of its own buttons may have asked for this, so it cannot be deleted yet. Until then it must not act.
        old.screen->setEnabled(false);
        old.screen->deleteLater();
    }
    emit activityChanged();
    if (isNew)
        activity().begin();
    emit commandsChanged();
}

void Navigator::continueGame(GameId id)
{
    Result<std::unique_ptr<Activity>> saved = continuedActivity(m_context, id);
    if (!saved)
        showError(this, saved.error());
    else if (open(std::move(*saved)))
        activity().playOn();
}

void Navigator::join(const Result<Invite>& invite)
{
    if (invite)
        open(std::make_unique<RoomActivity>(m_context, *invite));
    else
        showError(this, invite.error());
}

void Navigator::review(const Timeline& timeline, WellIndex well, std::optional<std::size_t> move)
{
    Profile& profile = m_context.profile;
    const auto previews = static_cast<std::size_t>(profile.preferences.get(pref::kPreviews));
    auto review = std::make_unique<ReviewActivity>(
        timeline, ReviewStart{well, move, previews, profile.playStyle.handling(), true}, m_context.clock);
    connect(review.get(), &ReviewActivity::puzzlesFound, this,
            [this, &profile, &shown = *review](const std::vector<MistakePuzzle>& puzzles) {
                if (mayBeOwn(shown.recording().wells[indexOf(shown.well())].player, profile.preferences))
                    profile.mistakes.add(puzzles, m_context.today());
            });
    visit(std::move(review));
}

void Navigator::learn(std::unique_ptr<Course> course)
{
    visit(std::make_unique<ExerciseActivity>(m_context, std::move(course)));
}

void Navigator::openPack(const QString& text, const QString& path)
{
    Profile& profile = m_context.profile;
    const Result<TextLibrary<Pack>::Entry> kept = profile.packs.add(text);
    if (!kept)
        return showError(this, kept.error().file.isEmpty() ? kept.error().inFile(path) : kept.error());
    const Chapter chapter = Chapter::own(*kept);
    learn(std::make_unique<LessonCourse>(profile, chapter, chapter.nextIn(profile.learning)));
}

void Navigator::openPackFile(const QString& path)
{
    const Result<QString> text = readTextFile(path, kMaxPackBytes);
    text ? openPack(*text, path) : showError(this, text.error());
}

void Navigator::watch(Result<Timeline> replay)
{
    if (replay)
        visit(std::make_unique<ReplayActivity>(m_context, std::move(*replay)));
    else
        showError(this, replay.error());
}

std::optional<Timeline> Navigator::readKept(const ReplayLibrary& library, GameId id)
{
    pause();
    library.finishWriting();
    Result<Timeline> replay = Error{};
    const auto read = [&](const ProgressReport& report) {
        replay = openReplayFile(library.pathOf(id), {report, true});
    };
    if (!runLongTask(this, tr("Opening the replay…"), read))
        return std::nullopt;
    if (replay)
        return std::move(*replay);
    showError(this, replay.error());
    return std::nullopt;
}

void Navigator::watchKept(const ReplayLibrary& library, GameId id)
{
    if (std::optional<Timeline> replay = readKept(library, id))
        watch(std::move(*replay));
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
    for (const Shown& shown : std::as_const(m_stack)) {
        shown.screen->disconnect(this);
        shown.activity->leave(nullptr);
    }
}

void Navigator::pause()
{
    m_stack.last().screen->finishTyping();
    activity().pause();
}

Navigator::CommandState Navigator::stateOf(Command command) const
{
    const CommandHandler handler = handlerOf(command);
    return {static_cast<bool>(handler.run), handler.run && handler.isEnabled(), handler.isChecked()};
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
    if (m_stack.isEmpty())
        return std::nullopt;
    m_stack.first().screen->finishTyping();
    return m_stack.first().activity->save(next);
}

bool Navigator::confirmLeaving(const Failure& loss)
{
    // Events go on while the question shows, and one of them must not answer it by leaving.
    if (m_isAsking)
        return false;
    const QScopedValueRollback asking(m_isAsking, true);
    return !loss || confirm(this, loss->message(), m_stack.first().activity->wordsForLeaving());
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
    return m_stack.isEmpty() ? own : m_stack.last().screen->commands().value(command, own);
}

} // namespace stackwell
