#include "undo_history.h"

#include "game_feed.h"
#include "game_model.h"

#include <algorithm>
#include <span>
#include <vector>

namespace stackwell {

namespace {

/// The stops from the start of Practice on.
std::span<const Stop> reachableStops(const Timeline& timeline)
{
    const std::vector<Stop>& stops = timeline.stops();
    const auto begun = std::ranges::find(stops.rbegin(), stops.rend(), Stop::Kind::PracticeStart, &Stop::kind);
    return {begun == stops.rend() ? stops.begin() : std::prev(begun.base()), stops.end()};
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
    if (!m_model.isPractice() || !m_model.isInProgress())
        return false;
    return m_undone ? m_present > reachableStops(*m_undone).front().mark : !m_model.recording().isUntouched();
}

void UndoHistory::undo()
{
    if (!canUndo())
        return;
    const std::span<const Stop> stops = reachableStops(timeline());
    const auto passed = std::ranges::upper_bound(stops, m_present, {}, &Stop::mark) - stops.begin();
    goTo(stops[std::max<std::ptrdiff_t>(passed - 2, 0)].mark);
}

void UndoHistory::redo()
{
    if (!m_undone || !m_model.isInProgress())
        return;
    const std::span<const Stop> stops = reachableStops(*m_undone);
    const auto next = std::ranges::upper_bound(stops, m_present, {}, &Stop::mark);
    // The last step leads to where the first undo was asked for, with the piece as it had been moved by then.
    goTo(stops.end() - next > 1 ? next->mark : m_undone->end());
}

bool UndoHistory::returnToPosition()
{
    if (!m_model.isPractice() || !m_model.isInProgress())
        return false;
    std::optional<Mark> position;
    for (const Stop& stop : reachableStops(timeline())) {
        if (stop.mark <= m_present && (stop.kind == Stop::Kind::PracticeStart || stop.kind == Stop::Kind::Edit))
            position = stop.mark;
    }
    if (position)
        goTo(*position);
    return position.has_value();
}

const Timeline& UndoHistory::timeline()
{
    m_model.catchUp();
    if (!m_undone)
        m_present = m_undone.emplace(m_model.closedRecording()).end();
    return *m_undone;
}

void UndoHistory::goTo(Mark mark)
{
    m_present = mark;
    m_isRewinding = true;
    m_model.rewind(m_undone.value().cutAt(mark));
    m_isRewinding = false;
    if (mark == m_undone->end())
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
