// The part of Playfield that only Practice uses.

#include "playfield.h"

#include <algorithm>
#include <utility>

namespace stackwell {

SetPieces Playfield::knownPieces() const
{
    SetPieces pieces{m_held, m_next};
    if (m_piece)
        pieces.queue.insert(pieces.queue.begin(), m_piece->shape);
    return pieces;
}

std::vector<ShapeId> Playfield::peek(std::size_t count) const
{
    std::vector<ShapeId> pieces = m_next;
    for (Randomizer dealer = m_randomizer; pieces.size() < count;)
        pieces.push_back(deal(dealer));
    pieces.resize(count);
    return pieces;
}

void Playfield::edit(const Edit& edit)
{
    if (m_status != Status::Playing || !(m_rulebook.mode().isPractice || std::holds_alternative<BeginPractice>(edit)))
        return;
    std::visit(Overloaded{
                   [this](BeginPractice) { beginPractice(); },
                   [this](const PaintCell& cell) { paint(cell); },
                   [this](ClearBoard) { m_board = Board(m_rulebook.fullSize()); },
                   [this](const SetPieces& pieces) { setPieces(pieces); },
                   [this](SetGravity gravity) { m_hasGravity = gravity.isOn; },
               },
               edit);
    m_events.emplace_back(Edited{});
}

void Playfield::beginPractice()
{
    Setup setup = m_rulebook.setup();
    setup.mode = ModeId::Practice;
    setup.goal.reset();
    setup.level = m_tally.level;
    // Another program's piece may have entered higher than ours do, where Practice does not show it.
    if (std::exchange(setup.hasRecordedSteps, false)) {
        while (m_piece && m_piece->origin.y > m_rulebook.form(m_piece->shape).spawnOrigin.y && canMove(kOneRowDown))
            m_piece = m_piece->movedBy(kOneRowDown);
    }
    m_rulebook = Rulebook(std::move(setup));
    m_pit.reset();
    m_hasGravity = false;
}

void Playfield::paint(const PaintCell& paint)
{
    const Squares covered = m_piece ? m_rulebook.squaresOf(*m_piece) : Squares();
    const bool isOnBoard =
        Range{0, m_board.width() - 1}.contains(paint.point.x) && Range{0, m_board.height() - 1}.contains(paint.point.y);

    if (!isOnBoard || !isOfThisSet(paint.cell.shape().value_or(ShapeId{}))
        || std::ranges::find(covered, paint.point) != covered.end())
        return;
    m_board.set(paint.point, paint.cell);
    m_spin = Spin::None;
}

void Playfield::setPieces(const SetPieces& pieces)
{
    if (!isOfThisSet(pieces.hold.value_or(ShapeId{}))
        || !std::ranges::all_of(pieces.queue, [this](ShapeId shape) { return isOfThisSet(shape); }))
        return;
    m_held = pieces.hold;
    m_holdIsSpent = false;
    if (pieces.queue.empty())
        return;
    // The queue that was there already, given again with another hold, goes on with its own bag.
    auto* bag = std::get_if<BagRandomizer>(&m_randomizer);
    if (bag != nullptr && m_rulebook.setup().rulesVersion >= kFreshBagRulesVersion
        && pieces.queue != knownPieces().queue)
        bag->discardBag();
    m_next = pieces.queue;
    if (m_piece)
        spawn(takeNext(), std::nullopt);
    else
        fillPreviews();
}

} // namespace stackwell
