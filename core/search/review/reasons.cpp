#include "reasons.h"

#include "plain_search.h"

#include <algorithm>

namespace stackwell {

namespace {

/// A stack is dangerous when it comes this near the top, with the garbage that waits.
constexpr int kRowsOfSafety = 6;
/// How far ahead a good player checks that the coming pieces have a place.
constexpr std::size_t kPiecesPlannedFor = 3;

std::vector<int> columnHeights(const Board& board)
{
    std::vector<int> heights(board.width(), board.stackHeight());
    for (int x = 0; x < board.width(); ++x) {
        while (heights[x] > 0 && board.isFree({x, heights[x] - 1}))
            --heights[x];
    }
    return heights;
}

/// The columns that only an I can fill.
std::vector<int> deepWellsOf(const Board& board)
{
    const std::vector<int> heights = columnHeights(board);
    const auto heightAt = [&](int x) { return x < 0 || x >= board.width() ? board.height() : heights[x]; };
    std::vector<int> wells;
    for (int x = 0; x < board.width(); ++x) {
        if (std::min(heightAt(x - 1), heightAt(x + 1)) - heights[x] >= kDeepWellRows)
            wells.push_back(x);
    }
    return wells;
}

int holesInColumn(const Board& board, int x)
{
    int holes = 0;
    for (int y = columnHeights(board)[x] - 1; y >= 0; --y)
        holes += board.isFree({x, y}) ? 1 : 0;
    return holes;
}

/// Whether the move has covered a column in which several rows had their only gap.
bool blocksWell(const Board& before, const Board& after)
{
    return std::ranges::any_of(deepWellsOf(before), [&](int x) {
        int ready = 0;
        for (int y = std::max(columnHeights(before)[x], garbageRowsOf(before)); y < before.stackHeight(); ++y) {
            int gaps = 0;
            for (int column = 0; column < before.width(); ++column)
                gaps += before.isFree({column, y}) ? 1 : 0;
            ready += gaps == 1 ? 1 : 0;
        }
        return ready >= kDeepWellRows && holesInColumn(after, x) >= holesInColumn(before, x) + 2;
    });
}

/// The filled cells above the gap of the top row of garbage.
int cellsOverGarbageGap(const Board& board)
{
    const int top = garbageRowsOf(board) - 1;
    int cells = 0;
    for (int x = 0; x < board.width(); ++x) {
        for (int y = top + 1; board.isFree({x, top}) && y < board.stackHeight(); ++y)
            cells += board.isFree({x, y}) ? 0 : 1;
    }
    return cells;
}

/// How many more pieces `played` takes to clear a row of garbage, or 0 if the lines do not show that.
int extraPiecesToDig(const PlayedOutLine& played, const PlayedOutLine& better)
{
    const auto piecesOf = [](const PlayedOutLine& line) {
        return std::ranges::find(line.clears, true, &Clear::removesGarbage) - line.clears.begin();
    };
    const bool bothDig = piecesOf(played) < std::ssize(played.clears) && piecesOf(better) < std::ssize(better.clears);
    return bothDig ? static_cast<int>(std::max<std::ptrdiff_t>(0, piecesOf(played) - piecesOf(better))) : 0;
}

/// The first of the next few pieces that must leave a hole in `played`, if none need do so in `better`.
std::optional<ShapeId> shapeWithoutPlace(const PlayedOutLine& played, const PlayedOutLine& better)
{
    const std::size_t last = std::min({kPiecesPlannedFor, played.boards.size(), better.boards.size()}) - 1;
    const auto holesAfter = [](const PlayedOutLine& line, std::size_t move) {
        return Surface::of(line.boards[move]).holes;
    };
    for (std::size_t move = 1; move <= last && holesAfter(played, last) > holesAfter(better, last); ++move) {
        // After a hold, it is not clear which of the two pieces to blame.
        if (holesAfter(played, move) > holesAfter(played, move - 1) && !played.moves[move].holds)
            return played.moves[move].placement.piece.shape;
    }
    return std::nullopt;
}

std::optional<Finding> findCovering(const Position& position, const PlayedOutLine& played, const PlayedOutLine& better)
{
    const Board& before = position.board;
    const Board& after = played.boards.front();
    const Board& instead = better.boards.front();
    const int holes = Surface::of(after).holes;
    const bool makesHole = holes > std::max(Surface::of(before).holes, Surface::of(instead).holes);
    if (garbageRowsOf(after) == garbageRowsOf(before) && cellsOverGarbageGap(after) > cellsOverGarbageGap(before)
        && (garbageRowsOf(instead) < garbageRowsOf(before)
            || cellsOverGarbageGap(instead) <= cellsOverGarbageGap(before))
        && cellsOverGarbageGap(before) <= (makesHole ? 0 : 2))
        return Finding{.reason = Reason::CoversGarbage, .pieces = extraPiecesToDig(played, better)};
    if (makesHole)
        return Finding{blocksWell(before, after) ? Reason::BlocksWell : Reason::MakesHole};
    return std::nullopt;
}

} // namespace

PlayedOutLine PlayedOutLine::of(Position position, const Decision& first, std::span<const PlannedMove> continuation)
{
    PlayedOutLine line;
    for (std::optional<Decision> move = first; move; continuation = continuation.subspan(1)) {
        line.moves.push_back(*move);
        line.clears.push_back(position.clearBy(move->placement));
        line.boards.push_back(position.boardAfter(move->placement.piece));
        std::optional<Position> next = continuation.empty() ? std::nullopt : position.after(*move);
        if (!next)
            break;
        position = std::move(*next);
        move = position.decisionFor(continuation.front().shape, continuation.front().cells, continuation.front().spin);
    }
    return line;
}

std::optional<Finding> findDamage(const Position& position, const PlayedOutLine& played, const PlayedOutLine& better,
                                  Aim aim, const Hindsight& hindsight)
{
    const Board& after = played.boards.front();
    const Board& instead = better.boards.front();
    const int rows = played.clears.front().rows;
    const int betterRows = better.clears.front().rows;
    const int dangerousHeight = position.rulebook.setup().size.height - kRowsOfSafety;
    const bool isInDanger = after.stackHeight() + position.incomingRows >= dangerousHeight;

    const std::optional<Finding> payoff =
        paysForSpins(aim) || aim == Aim::Quads ? findMissedPayoff(played, better, hindsight) : std::nullopt;
    if (payoff && payoff->pieces == 1 && payoff->reason != Reason::MissedPerfectClear)
        return payoff;
    if (const std::optional<Finding> covering = findCovering(position, played, better))
        return covering;
    if (rows == 0 && betterRows > 0 && position.incomingRows > betterRows && isInDanger)
        return Finding{Reason::LetsGarbageIn, std::min(position.incomingRows, kMostRowsRisingPerLock)};
    if (aim == Aim::Quads && rows > betterRows && rows < kQuadRows && !isInDanger)
        return Finding{Reason::Burns, rows};
    // A quad or a spin that was only put off has not been passed up.
    const bool isPutOff = isDifficult(better.clears.front().spin, betterRows) && !payoff;
    if (betterRows > rows && !isPutOff && (isInDanger || Surface::of(instead).holes < Surface::of(after).holes))
        return Finding{.reason = Reason::MissedClear, .rows = betterRows, .isInDanger = isInDanger};
    if (isInDanger && after.stackHeight() > instead.stackHeight() + 1)
        return Finding{Reason::StacksHigh};
    if (Surface::of(after).cover > std::max(Surface::of(position.board).cover, Surface::of(instead).cover) + 1)
        return Finding{Reason::CoversHole};
    if (deepWellsOf(after).size()
        > std::max({std::size_t{1}, deepWellsOf(position.board).size(), deepWellsOf(instead).size()}))
        return Finding{Reason::MakesDeepWell};
    if (const std::optional<ShapeId> shape =
            hindsight.stayedWithoutHoles ? std::nullopt : shapeWithoutPlace(played, better))
        return Finding{.reason = Reason::FitsWorse, .shape = *shape};
    return std::nullopt;
}

std::optional<Finding> findMissedPayoff(const PlayedOutLine& played, const PlayedOutLine& better,
                                        const Hindsight& hindsight)
{
    const std::array<std::pair<Reason, bool (*)(const Clear&)>, 3> payoffs{{
        {Reason::MissedPerfectClear, [](const Clear& clear) { return clear.isPerfect; }},
        {Reason::MissedSpin, [](const Clear& clear) { return clear.spin == Spin::Full && clear.rows >= 2; }},
        {Reason::MissedQuad, [](const Clear& clear) { return clear.rows >= kQuadRows; }},
    }};
    for (const auto& [reason, isPayoff] : payoffs) {
        const auto found = std::ranges::find_if(better.clears, isPayoff);
        if (found != better.clears.end() && std::ranges::none_of(played.clears, isPayoff)
            && std::ranges::none_of(hindsight.clears, isPayoff))
            return Finding{reason, found->rows, static_cast<int>(found - better.clears.begin()) + 1};
    }
    return std::nullopt;
}

} // namespace stackwell
