// The part of Playfield that only imported games use.

#include "playfield.h"

#include <algorithm>

namespace stackwell {

void Playfield::follow(const RecordedStep& step, Time now)
{
    if (m_status != Status::Playing || !m_rulebook.setup().hasRecordedSteps)
        return;
    std::visit(Overloaded{
                   [this](const DealPieces& pieces) { dealRecorded(pieces.queue); },
                   [this](EnterPiece entry) { enterRecorded(entry.origin); },
                   [this](const MovePiece& move) { moveRecorded(move); },
                   [this](HoldPiece) { holdRecorded(); },
                   [&](const LockPiece& lock) { hardDrop(now, lock.reward); },
                   [&](AwaitGarbage waiting) {
                       if (const int more = waiting.rows - m_incoming.rows(); more > 0) {
                           receive({more}, now);
                       } else {
                           m_incoming.cancel(-more);
                           m_events.emplace_back(GarbageChanged{});
                       }
                   },
                   [this](RaiseGarbage row) {
                       m_board.raise(garbageRow(m_board.width(), std::min(row.hole, m_board.width() - 1)));
                       m_events.emplace_back(GarbageChanged{});
                   },
                   [this](EndGame ending) { end(ending.status); },
               },
               step);
}

void Playfield::dealRecorded(const std::vector<ShapeId>& queue)
{
    if (!std::ranges::all_of(queue, [this](ShapeId shape) { return isOfThisSet(shape); }))
        return;
    m_next = queue;
    if (auto* bag = std::get_if<BagRandomizer>(&m_randomizer))
        bag->discardBag();
    fillPreviews();
}

void Playfield::enterRecorded(Point origin)
{
    if (m_piece || !fits(m_board, m_rulebook.form(m_next.front()), {m_next.front(), Orientation::Spawn, origin}))
        return;
    m_piece = Piece{takeNext(), Orientation::Spawn, origin};
    m_spin = Spin::None;
    m_finesse = {};
    m_events.emplace_back(PieceAppeared{});
}

void Playfield::moveRecorded(const MovePiece& move)
{
    if (!m_piece)
        return;
    const Piece moved{m_piece->shape, move.orientation, move.origin};
    if (!fits(m_board, m_rulebook.form(moved.shape), moved))
        return;
    if (move.cause == Move::SoftDrop)
        m_tally.score +=
            Points{m_rulebook.rules().softDropPointsPerRow} * std::max(0, m_piece->origin.y - moved.origin.y);
    m_piece = moved;
    m_spin = move.spin;
    m_finesse.hasFallenOnStack = m_finesse.hasFallenOnStack || (move.cause == Move::Fall && !canMove(kOneRowDown));
    m_events.emplace_back(PieceMoved{move.cause});
}

void Playfield::holdRecorded()
{
    if (!m_piece)
        return;
    if (const std::optional<ShapeId> before = std::exchange(m_held, m_piece->shape))
        m_next.insert(m_next.begin(), *before);
    m_piece.reset();
    m_holdIsSpent = true;
    ++m_tally.holds;
    m_events.emplace_back(PieceHeld{});
}

} // namespace stackwell
