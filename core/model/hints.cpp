#include "hints.h"

#include "bot.h"
#include "game_model.h"
#include "perfect_clear.h"
#include "pilot.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <optional>

namespace stackwell {

namespace {

constexpr Duration kHintThinkingTime = 120ms;
constexpr std::chrono::milliseconds kLongestClearSearch = 5s;
/// Enough pieces to fill six rows, with hold. The search looks past the previews, because most perfect clears cannot be
/// found from those alone.
constexpr std::size_t kPiecesForPerfectClear = 18;
/// Far more keys than any route needs. The limit ends a step whose keys have no effect.
constexpr int kMostKeysInStep = 100;

// These replace the player's handling while the engine plays: a tap moves one cell under kCellByCell, and all the way
// under kAllTheWay.
constexpr Handling kCellByCell{.dropGuard = 0ms};
constexpr Handling kAllTheWay{.das = 0ms, .arr = 0ms, .softDropFactor = SoftDropFactor::Instant, .dropGuard = 0ms};

Handling handlingFor(Step step)
{
    return step == Step::SlideLeft || step == Step::SlideRight || step == Step::DownToFloor ? kAllTheWay : kCellByCell;
}

/// Returns the route with the fewest presses, so that the engine's move never counts as the player's finesse fault.
/// Returns an empty route if that one does not reach the goal from where the piece is now.
Route cleanRoute(Game game, const Placement& goal)
{
    const Route route = bestRoute(game.field().board(), game.rulebook(), {goal.piece, goal.spin}).value_or(Route());
    const int piecesBefore = game.tally().pieces;
    for (const Step step : route) {
        game.setHandling(handlingFor(step));
        tapKey(game, actionOf(step));
    }
    const std::optional<Piece>& piece = game.field().piece();
    const bool arrives = piece && game.tally().pieces == piecesBefore
        && std::ranges::is_permutation(game.rulebook().squaresOf(game.field().landing(*piece)),
                                       game.rulebook().squaresOf(goal.piece));
    return arrives ? route : Route();
}

} // namespace

Hints::Hints(GameModel& model, QObject* parent)
    : QObject(parent)
    , m_model(model)
{
    connect(&model, &GameModel::gameReplaced, this, &Hints::forget);
    connect(&model, &GameModel::edited, this, &Hints::forget);
    connect(&model, &GameModel::pieceLocked, this, &Hints::followLock);
}

void Hints::suggestMove()
{
    const std::optional<Position> position = m_model.hasGame() ? Position::of(m_model.game()) : std::nullopt;
    if (!position)
        return;
    // A game that was turned into Practice keeps the aim of its original mode.
    const SearchBudget budget{aimOf(Rulebook(m_model.firstSetup())), kHintThinkingTime};
    m_job.run(
        [position = *position, budget](const StopRequest& shouldStop) { return decide(position, budget, shouldStop); },
        [this](const std::optional<Decision>& decision) {
            adopt(decision ? std::vector{*decision} : std::vector<Decision>(), false);
        });
}

void Hints::stepPerfectClear(HalfTurns halfTurns)
{
    std::optional<Position> position = m_model.hasGame() ? Position::of(m_model.game()) : std::nullopt;
    if (!position)
        return;
    if (m_isPerfectClear && !m_plan.empty()) {
        playNextStep();
        return;
    }
    if (!position->isStandard()) {
        emit told(News::NotStandardGame);
        return;
    }
    position->next = m_model.game().field().peek(kPiecesForPerfectClear);
    emit told(News::Searching);
    m_job.run(
        [position = *position, halfTurns](const StopRequest& shouldStop) {
            const QDeadlineTimer deadline(kLongestClearSearch);
            return findPerfectClear(position, halfTurns, [&] { return shouldStop() || deadline.hasExpired(); });
        },
        [this](const std::optional<std::vector<Decision>>& plan) {
            adopt(plan.value_or(std::vector<Decision>()), true);
            emit told(plan ? News::ClearFound : News::NoClear);
        });
}

void Hints::playNextStep()
{
    m_model.resume();
    const Handling own = m_model.game().handling();
    const Placement goal = m_plan.front().placement;
    if (needsHold())
        m_model.tap(Action::Hold);
    Pilot pilot(m_model.game(), {false, goal});
    for (const Step step : cleanRoute(m_model.game(), goal)) {
        m_model.setHandling(handlingFor(step));
        m_model.tap(actionOf(step));
    }
    m_model.setHandling(kCellByCell);
    for (int keys = 0; keys < kMostKeysInStep && m_model.isRunning(); ++keys) {
        const std::optional<Action> key = pilot.nextKey(m_model.game());
        if (!key)
            break;
        m_model.tap(*key);
    }
    m_model.setHandling(own);
}

Squares Hints::target() const
{
    return m_plan.empty() ? Squares() : m_model.game().rulebook().squaresOf(m_plan.front().placement.piece);
}

void Hints::adopt(std::vector<Decision> plan, bool isPerfectClear)
{
    m_plan = std::move(plan);
    m_isPerfectClear = isPerfectClear;
    emit changed();
    if (needsHold())
        emit told(News::HoldFirst);
}

void Hints::followLock(const Lock& lock)
{
    m_job.cancel();
    if (m_plan.empty())
        return;
    const bool isAsAdvised = std::ranges::is_permutation(m_model.game().rulebook().squaresOf(lock.piece), target());
    adopt({isAsAdvised ? m_plan.begin() + 1 : m_plan.end(), m_plan.end()}, m_isPerfectClear);
}

bool Hints::needsHold() const
{
    const std::optional<Piece> piece = m_plan.empty() ? std::nullopt : m_model.game().field().piece();
    return piece && piece->shape != m_plan.front().placement.piece.shape;
}

void Hints::forget()
{
    m_job.cancel();
    if (!m_plan.empty())
        adopt({}, false);
}

} // namespace stackwell
