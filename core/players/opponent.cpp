#include "opponent.h"

#include <array>
#include <optional>

namespace stackwell {

namespace {

Decision slipped(const Position& position, const Decision& meant, Direction direction)
{
    const Piece& piece = meant.placement.piece;
    for (const Decision& other : position.decisions()) {
        const Piece& beside = other.placement.piece;
        if (other.holds == meant.holds && beside.orientation == piece.orientation
            && beside.origin.x == piece.origin.x + offsetOf(direction).x)
            return other;
    }
    return meant;
}

} // namespace

const Strength& strengthAt(int level)
{
    static constexpr std::array<Strength, kBotLevels.max> kLevels{{
        {2800ms, {Aim::Tidy, 100ms, 1}, 0, 25},
        {1800ms, {Aim::Tidy, 100ms, 2}, 1, 12},
        {1250ms, {Aim::Attack, 100ms, 2}, 1, 6},
        {900ms, {Aim::Attack, 100ms, 4}, 2, 3},
        {680ms, {Aim::Attack, 100ms, 12}, 3, 1},
        {520ms, {Aim::Attack, 100ms, 50}, 4, 0},
        {400ms, {Aim::Attack, 100ms, 300}, 5, 0},
        {300ms, {Aim::Attack, 150ms}, 5, 0},
    }};
    return kLevels.at(level - 1);
}

EngineOpponent::EngineOpponent(const Strength& strength, Seed seed, QObject* parent)
    : Opponent(parent)
    , m_strength(strength)
    , m_random(seed)
{
}

void EngineOpponent::think(const Game& game)
{
    std::optional<Direction> slip;
    if (m_random.below(100) < m_strength.slipsPercent)
        slip = m_random.below(2) == 0 ? Direction::Left : Direction::Right;
    m_job.run(
        [position = Position::of(game, m_strength.previews).value(), budget = m_strength.budget,
         slip](const StopRequest& shouldStop) {
            const Decision meant =
                decide(position, budget, shouldStop).value_or(Decision{false, {position.piece.piece, Spin::None, {}}});
            return slip ? slipped(position, meant, *slip) : meant;
        },
        [this](const Decision& decision) { emit decided(decision); });
}

} // namespace stackwell
