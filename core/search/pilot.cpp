#include "pilot.h"

#include "finesse.h"

#include <utility>

namespace stackwell {

/// Under Retro rules, soft drop must be held for this many frames before it moves the piece.
constexpr int kMostFramesOfSoftDrop = 3;
/// With faster gravity, a route that was planned from the top goes astray.
constexpr float kMostRowsPerShiftOfRoute = 0.25F;

Pilot::Pilot(const Game& game, const Decision& decision)
    : m_holds(decision.holds)
    , m_target(decision.placement.piece)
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

std::optional<KeyStroke> Pilot::nextStroke(const Game& game)
{
    if (!m_holds && game.field().piece() && game.tally().pieces == m_piecesBefore) {
        if (!m_route)
            m_route = findRoute(game);
        if (!m_route->empty()) {
            const KeyStroke stroke = m_route->front();
            m_route->erase(m_route->begin());
            return stroke;
        }
    }
    const std::optional<Action> key = nextKey(game);
    return key ? std::optional(KeyStroke{*key}) : std::nullopt;
}

std::vector<KeyStroke> Pilot::strokesFor(const Game& game, const Decision& decision)
{
    std::vector<KeyStroke> strokes;
    Game ahead = game;
    for (Pilot pilot(game, decision); const std::optional<KeyStroke> stroke = pilot.nextStroke(ahead);) {
        if (stroke->key == Action::HardDrop)
            break;
        strokes.push_back(*stroke);
        tapKey(ahead, stroke->key, nullptr, stroke->heldFor);
    }
    return strokes;
}

/// Empty if the route with the fewest presses does not lead to the target from where the piece is now.
std::vector<KeyStroke> Pilot::findRoute(Game game) const
{
    if (game.handling() != kBotHandling || game.rulebook().rules().motion != MotionKind::Timed
        || Gravity::of(game).rowsPerShift > kMostRowsPerShiftOfRoute)
        return {};
    const Duration timePerRow =
        game.rulebook().fallInterval(game.tally().level, game.time()) / static_cast<int>(kBotHandling.softDropFactor);
    std::vector<KeyStroke> strokes;
    for (const Step step : bestRoute(game.field().board(), game.rulebook(), {m_target, m_spin}).value_or(Route())) {
        const std::optional<Piece> piece = game.field().piece();
        if (!piece || game.tally().pieces != m_piecesBefore)
            return {};
        Duration heldFor = step == Step::SlideLeft || step == Step::SlideRight ? kBotHandling.das + 1ms : 0ms;
        if (step == Step::DownToFloor)
            heldFor = (piece->origin.y - game.field().landing(*piece).origin.y) * timePerRow + 1ms;
        strokes.push_back({actionOf(step), heldFor});
        tapKey(game, actionOf(step), nullptr, heldFor);
    }
    const std::optional<Piece>& piece = game.field().piece();
    const bool arrives =
        piece && std::ranges::is_permutation(game.rulebook().squaresOf(game.field().landing(*piece)), m_cells);
    return arrives ? strokes : std::vector<KeyStroke>();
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

Events tapKey(Game& game, Action key, std::vector<Record>* records, Duration heldFor)
{
    Events events;
    const auto collect = [&events](const Events& more) { events.insert(events.end(), more.begin(), more.end()); };
    for (const KeyState state : {KeyState::Pressed, KeyState::Released}) {
        if (state == KeyState::Released && heldFor > 0ms)
            collect(game.advanceTo(game.time() + heldFor));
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
