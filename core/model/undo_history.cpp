#include "undo_history.h"

#include "game_feed.h"
#include "game_model.h"

#include <algorithm>
#include <span>
#include <vector>

namespace stackwell {

namespace {

/// Returns the events that undo can go back to: those from the start of Practice on.
std::span<const TimelineEvent> reachableEvents(const Timeline& timeline)
{
    const std::vector<TimelineEvent>& events = timeline.events();
    const auto begun =
        std::ranges::find(events.rbegin(), events.rend(), TimelineEvent::Kind::PracticeStart, &TimelineEvent::kind);
    return {begun == events.rend() ? events.begin() : std::prev(begun.base()), events.end()};
}

} // namespace

UndoHistory::UndoHistory(GameModel& model, QObject* parent)
    : QObject(parent)
    , m_model(model)
{
    for (const auto movedOn : {&GameFeed::gameReplaced, &GameFeed::pieceHeld, &GameFeed::edited})
        connect(&model, movedOn, this, &UndoHistory::forget);
    connect(&model, &GameFeed::pieceLocked, this, &UndoHistory::forget);
}

bool UndoHistory::canUndo() const
{
    if (!m_model.isInProgress())
        return false;
    return m_undone ? m_present > reachableEvents(*m_undone).front().position : !m_model.records().isUntouched();
}

void UndoHistory::undo()
{
    if (!canUndo())
        return;
    const std::span<const TimelineEvent> events = reachableEvents(timeline());
    const auto passed = std::ranges::upper_bound(events, m_present, {}, &TimelineEvent::position) - events.begin();
    goTo(events[std::max<std::ptrdiff_t>(passed - 2, 0)].position);
}

void UndoHistory::redo()
{
    if (!m_undone || !m_model.isInProgress())
        return;
    const std::span<const TimelineEvent> events = reachableEvents(*m_undone);
    const auto next = std::ranges::upper_bound(events, m_present, {}, &TimelineEvent::position);
    // The last redo returns to the moment of the first undo, with the piece where it had been moved by then.
    goTo(events.end() - next > 1 ? next->position : m_undone->end());
}

bool UndoHistory::returnToPosition()
{
    if (!m_model.isInProgress())
        return false;
    std::optional<TimelinePosition> position;
    for (const TimelineEvent& event : reachableEvents(timeline())) {
        if (event.position <= m_present
            && (event.kind == TimelineEvent::Kind::PracticeStart || event.kind == TimelineEvent::Kind::Edit))
            position = event.position;
    }
    if (position)
        goTo(*position);
    return position.has_value();
}

void UndoHistory::returnToStart()
{
    if (canUndo())
        goTo(reachableEvents(timeline()).front().position);
}

const Timeline& UndoHistory::timeline()
{
    m_model.catchUp();
    if (!m_undone)
        m_present = m_undone.emplace(m_model.closedRecording()).end();
    return *m_undone;
}

void UndoHistory::goTo(TimelinePosition target)
{
    m_present = target;
    m_isRewinding = true;
    m_model.rewind(m_undone.value().cutAt(target));
    m_isRewinding = false;
    if (target == m_undone->end())
        m_undone.reset();
    emit changed();
}

void UndoHistory::forget()
{
    if (!m_isRewinding) {
        m_undone.reset();
        emit changed();
    }
}

} // namespace stackwell
