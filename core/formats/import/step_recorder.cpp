#include "step_recorder.h"

#include "bundled_shapes.h"

namespace stackwell {

StepRecorder::StepRecorder(const Setup& setup, const Handling& handling, BagDealer dealBag)
    : m_game(setup, handling)
    , m_dealBag(std::move(dealBag))
{
}

void StepRecorder::key(Action action, KeyState state)
{
    if (m_game.accepts(action, state))
        play(m_game, m_records.emplace_back(Record{m_time, KeyChange{action, state}}));
}

void StepRecorder::tap(Action action)
{
    key(action, KeyState::Pressed);
    key(action, KeyState::Released);
}

ShapeId StepRecorder::nextShape()
{
    // With fewer, the game would fill the previews with pieces of its own.
    if (std::ssize(m_queue) <= m_game.rulebook().rules().previews) {
        for (const Tetromino tetromino : m_dealBag())
            m_queue.push_back(findTetromino(m_game.setup().shapes, tetromino).value());
        record(DealPieces{m_queue});
    }
    return m_queue.front();
}

void StepRecorder::enter(Point origin)
{
    nextShape();
    m_queue.erase(m_queue.begin());
    record(EnterPiece{origin});
}

void StepRecorder::move(Move cause, const Piece& to, Spin spin)
{
    if (to != piece() || cause == Move::Turn)
        record(MovePiece{cause, to.orientation, to.origin, spin});
}

void StepRecorder::hold()
{
    if (const std::optional<ShapeId>& held = m_game.field().held())
        m_queue.insert(m_queue.begin(), *held);
    record(HoldPiece{});
}

void StepRecorder::showWaitingGarbage(int rows)
{
    if (const int shown = std::min(rows, kRecordedRowsRange.max); shown != m_game.field().incoming().rows())
        record(AwaitGarbage{shown});
}

WellRecording StepRecorder::finish(Status status, Player player)
{
    record(EndGame{status});
    m_records.push_back(closingRecord(m_game));
    return {m_game.handling(), std::move(m_records), std::move(player)};
}

void StepRecorder::record(RecordedStep step)
{
    play(m_game, m_records.emplace_back(Record{m_time, std::move(step)}));
}

Setup importedSetup(ModeId mode, KickSet kicks)
{
    Setup setup = defaultSetup(mode, tetrominoes());
    setup.kicks = kicks;
    setup.hasRecordedSteps = true;
    return setup;
}

} // namespace stackwell
