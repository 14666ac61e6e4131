#include "pilot.h"

#include <utility>

namespace stackwell {

/// Under Retro rules, soft drop must be held for this many frames before it moves the piece.
constexpr int kMostFramesOfSoftDrop = 3;

Pilot::Pilot(const Game& game, const Decision& decision)
    : m_holds(decision.holds)
    , m_cells(game.rulebook().squaresOf(decision.placement.piece))
    , m_spin(decision.placement.spin)
    , m_piecesBefore(game.tally().pieces)
    , m_keys(decision.placement.keys)
{
}

std::optional<Action> Pilot::nextKey(const Game& game)
{
    const std::optional<Piece>& piece = game.field().piece();
    if (!piece || game.tally().pieces != m_piecesBefore)
        return std::nullopt;
    if (std::exchange(m_holds, false))
        return Action::Hold;
    if (piece != m_expected)
        findWay(game, *piece);
    m_expected = piece;
    if (m_keys.empty())
        return game.rulebook().allows(Action::HardDrop) ? Action::HardDrop : Action::SoftDrop;

    const Action key = m_keys.front();
    m_keys.erase(m_keys.begin());
    if (const std::optional<Turn> turn = turnOf(key))
        m_expected = tryTurn(game.field().board(), game.rulebook().form(piece->shape), *piece, *turn)
                         .value_or(TurnResult())
                         .piece;
    else
        m_expected = piece->movedBy(directionOf(key) ? offsetOf(directionOf(key).value()) : kOneRowDown);
    return key;
}

/// Finds new keys to the target. If it can no longer be reached, the piece will be dropped where it is.
void Pilot::findWay(const Game& game, const Piece& piece)
{
    const PieceForm& form = game.rulebook().form(piece.shape);
    const std::vector<Placement> placements = findPlacements(game.field().board(), form, {piece, game.field().spin()},
                                                             HalfTurns::Allowed, landingOf(game.rulebook()));
    const Placement* way = findAmong(placements, form, m_cells, m_spin);
    m_keys = way != nullptr ? way->keys : std::vector<Action>();
}

Events tapKey(Game& game, Action key, std::vector<Record>* records)
{
    Events events;
    const auto collect = [&events](const Events& more) { events.insert(events.end(), more.begin(), more.end()); };
    for (const KeyState state : {KeyState::Pressed, KeyState::Released}) {
        const Record record{game.time(), KeyChange{key, state}};
        if (records != nullptr && game.accepts(key, state))
            records->push_back(record);
        collect(play(game, record));
        if (game.rulebook().rules().motion == MotionKind::Timed)
            continue;
        const std::optional<Piece> before = game.field().piece();
        const int frames = key == Action::SoftDrop && state == KeyState::Pressed ? kMostFramesOfSoftDrop : 1;
        for (int frame = 0; frame < frames && game.field().piece() == before; ++frame)
            collect(game.advanceTo(game.nextDeadline().value_or(game.time())));
    }
    return events;
}

Events carryOut(Game& game, const Decision& decision, std::vector<Record>* records)
{
    Events events;
    for (Pilot pilot(game, decision); const std::optional<Action> key = pilot.nextKey(game);) {
        const Events more = tapKey(game, *key, records);
        events.insert(events.end(), more.begin(), more.end());
    }
    return events;
}

} // namespace stackwell
