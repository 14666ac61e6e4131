#include "solution.h"

#include "pilot.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr Handling kDemonstrationHandling{
    .das = 140ms, .arr = 30ms, .softDropFactor = SoftDropFactor{40}, .dropGuard = 0ms};
/// Garbage that rises or is topped up spoils a plan, which is then made again.
constexpr int kMostPlansOfSolution = 40;

/// Presses the keys of moves, and waits `pause` before each.
class Performer {
public:
    Performer(Game& game, Duration pause)
        : m_game(game)
        , m_pause(pause)
    {
        m_game.setHandling(kDemonstrationHandling);
        for (const Action action : kActions)
            m_game.apply(m_game.time(), action, KeyState::Released);
    }

    const std::vector<Record>& records() const { return m_records; }

    void perform(const SolutionMove& move)
    {
        if (move.holds)
            press(Action::Hold);
        for (const Step step : move.route) {
            if (step == Step::SlideLeft || step == Step::SlideRight)
                press(actionOf(step), offsetOf(directionOf(actionOf(step)).value()));
            else
                press(actionOf(step), step == Step::DownToFloor ? std::optional(kOneRowDown) : std::nullopt);
        }
        press(Action::HardDrop);
    }

private:
    /// Keeps the key down for as long as the piece can go that way.
    void press(Action key, std::optional<Point> way = std::nullopt)
    {
        m_game.skipTo(m_game.time() + m_pause);
        play(m_game, m_records.emplace_back(Record{m_game.time(), KeyChange{key, KeyState::Pressed}}));
        while (way && m_game.field().canMove(*way))
            m_game.skipTo(m_game.nextDeadline().value());
        // Long enough to be seen on the list of keys, and too short to repeat.
        if (key != Action::SoftDrop)
            m_game.skipTo(m_game.time() + m_pause / 3);
        play(m_game, m_records.emplace_back(Record{m_game.time(), KeyChange{key, KeyState::Released}}));
    }

    Game& m_game;
    Duration m_pause;
    std::vector<Record> m_records;
};

/// Whether the piece in play came at random, after the set-up's own queue.
bool isPastQueue(const Game& game)
{
    const int dealt = game.tally().pieces + 1 + (game.field().held() && !game.setup().held ? 1 : 0);
    return !game.setup().queue.empty() && dealt > std::ssize(game.setup().queue);
}

/// Two quarter turns for each half turn, if they lead to the same: not every player has a key for that.
SolutionMove withQuarterTurns(const Game& game, SolutionMove move)
{
    if (std::ranges::count(move.route, Step::HalfTurn) == 0)
        return move;
    SolutionMove plain = move;
    plain.route.clear();
    for (const Step step : move.route)
        plain.route.insert(plain.route.end(), step == Step::HalfTurn ? 2 : 1,
                           step == Step::HalfTurn ? Step::Clockwise : step);
    Game ahead = game;
    Performer(ahead, 0ms).perform(plain);
    const std::optional<Lock>& lock = ahead.field().lastLock();
    return lock && lock->spin == move.spin
            && std::ranges::is_permutation(game.rulebook().squaresOf(lock->piece), move.cells)
        ? plain
        : move;
}

/// Plays moves until one no longer fits the board, or the game ends.
void playOn(Game& game, const SpotMoves& moves, Solution& solution)
{
    Performer performer(game, 0ms);
    for (const auto& [type, spot] : moves) {
        const std::optional<Position> position = Position::of(game);
        const Squares cells = cellsOf(type, spot);
        const ShapeId shape = shapeOf(game.setup(), type);
        const std::optional<Decision> decision =
            position ? position->decisionFor(shape, cells, spot.spin) : std::nullopt;
        const std::optional<Route> route = decision
            ? bestRoute(position->board, game.rulebook(), {decision->placement.piece, spot.spin})
            : std::nullopt;
        if (!route)
            return;
        const Stack expected = Stack::of(position->boardAfter(decision->placement.piece));
        // A piece that is only by chance the held one's twin is not there with another seed.
        const bool holds = decision->holds || (isPastQueue(game) && position->hold == shape && position->canHold);
        const bool clears = position->clearBy(decision->placement).rows > 0;
        performer.perform(
            solution.emplace_back(withQuarterTurns(game, {holds, shape, cells, spot.spin, *route, clears})));
        if (Stack::of(game.field().board()) != expected)
            return;
    }
}

} // namespace

Game startedGame(const Setup& setup)
{
    Game game(setup);
    game.skipTo(Time::zero());
    return game;
}

std::optional<Solution> solve(const Game& game, std::span<const Diagram> guides, Detours detours)
{
    Game ahead = game;
    Solution solution;
    for (int plans = 0; plans < kMostPlansOfSolution && ahead.field().goalProgress(); ++plans) {
        const std::optional<Position> position = Position::of(ahead);
        const std::optional<SpotMoves> moves =
            position && position->isStandard() ? followGuides(GoalProblem::of(ahead), guides, detours) : std::nullopt;
        if (!moves)
            break;
        // A route begins where the piece appears, so this puts it back there.
        ahead.edit(ahead.field().knownPieces());
        const std::size_t movesBefore = solution.size();
        playOn(ahead, *moves, solution);
        if (solution.size() == movesBefore)
            break;
    }
    return ahead.status() == Status::Won ? std::optional(std::move(solution)) : std::nullopt;
}

std::optional<Solution> proven(const Game& game, const SpotMoves& moves)
{
    Game ahead = game;
    Solution solution;
    playOn(ahead, moves, solution);
    return ahead.status() == Status::Won ? std::optional(std::move(solution)) : std::nullopt;
}

bool suitsInstantDrop(const Solution& solution)
{
    return std::ranges::none_of(
        solution, [](const SolutionMove& move) { return std::ranges::count(move.route, Step::DownOneRow) > 0; });
}

Recording demonstrationOf(const Setup& setup, const Solution& solution)
{
    constexpr Duration kTimeToSeePosition = 1s;
    constexpr Duration kPauseBetweenKeys = 380ms;
    constexpr std::size_t kMovesShownSlowly = 4;
    Setup untimed = setup;
    untimed.exerciseGoal.value().timeLimit.reset();
    Game game = startedGame(untimed);
    game.skipTo(kTimeToSeePosition);
    Performer performer(game, solution.size() > kMovesShownSlowly ? kPauseBetweenKeys / 2 : kPauseBetweenKeys);
    for (const SolutionMove& move : solution)
        performer.perform(move);
    Recording recording = soloRecording({}, untimed, kDemonstrationHandling, performer.records());
    recording.records().push_back(closingRecord(game));
    return recording;
}

} // namespace stackwell
