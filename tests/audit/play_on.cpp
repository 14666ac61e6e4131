#include "play_on.h"

#include "search_node.h"

namespace stackwell {

namespace {

constexpr int kPiecesPlayedOn = 14;
constexpr std::size_t kWidthOfPlayingOn = 60;
constexpr float kOutcomeOfLosing = -60;

std::vector<ShapeId> futureOf(const Position& position, Random& random)
{
    std::vector<ShapeId> future = position.next;
    for (std::vector<ShapeId> bag = position.bag; future.size() < position.next.size() + kPiecesPlayedOn + 2;
         bag.clear()) {
        if (bag.empty()) {
            for (std::size_t shape = 0; shape < kTetrominoCount; ++shape)
                bag.push_back(static_cast<ShapeId>(shape));
        }
        random.shuffle(bag);
        const bool hasBags = position.rulebook.setup().randomizer == RandomizerKind::Bag;
        future.insert(future.end(), bag.begin(), hasBags ? bag.end() : bag.begin() + 1);
    }
    return future;
}

float worthOf(const Position& position, Aim aim)
{
    const NodeRules rules(position, weightsFor(aim, position.rulebook.setup().versus.attack));
    SearchNode node = rules.start();
    // The end of a race is paid for apart.
    node.rowsToGoal = kFarFromGoal;
    return rules.worthOf(node);
}

float payFor(const Position& before, const Decision& move, Aim aim)
{
    const Clear clear = before.clearBy(move.placement);
    const int garbage = garbageRowsOf(before.board) - garbageRowsOf(before.boardAfter(move.placement.piece));
    Streaks streaks = before.streaks;
    if (paysForSpins(aim))
        return static_cast<float>(before.rulebook.attack().pay(clear, streaks).rows + garbage);
    return static_cast<float>(aim == Aim::Quads && clear.rows == kQuadRows ? 2 * kQuadRows : 2 * garbage);
}

} // namespace

float outcomeOfPlayingOn(const Position& start, const Decision& first, Aim aim, Seed seed)
{
    Random random(seed);
    const int hole = random.below(kStackWidth);
    Position position = start;
    position.next = futureOf(start, random);
    position.bag.clear();
    position.gravity = {};
    float paid = 0;
    float sumOfWorths = 0;
    float worth = 0;
    Decision move = first;
    for (int piece = 0; piece < kPiecesPlayedOn; ++piece) {
        paid += payFor(position, move, aim);
        const bool clears = position.clearBy(move.placement).rows > 0;
        std::optional<Position> next = position.after(move);
        if (next && next->rowsToGoal && *next->rowsToGoal <= 0)
            return paid + static_cast<float>(kPiecesPlayedOn - piece);
        for (int row = 0; next && !clears && row < kMostRowsRisingPerLock && next->incomingRows > 0;
             ++row, --next->incomingRows)
            next->board.raise(garbageRow(kStackWidth, hole));
        const std::optional<Piece> entered =
            next ? enteredPiece(next->board, next->rulebook, next->piece.piece.shape) : std::nullopt;
        if (!entered || !next->suitsFastSearch())
            return paid + kOutcomeOfLosing;
        position = std::move(*next);
        position.piece = {*entered};

        Position seen = position;
        seen.next.resize(start.next.size());
        worth = worthOf(seen, aim);
        sumOfWorths += worth;
        if (piece + 1 == kPiecesPlayedOn)
            break;
        const std::vector<Decision> decisions = seen.decisions();
        move = decisions.at(search(seen, decisions, aim, {kWidthOfPlayingOn}).value().index);
    }
    // A Sprint pays only for time, which a stack costs for as long as it is awkward.
    return paid + (aim == Aim::Tidy ? sumOfWorths / kPiecesPlayedOn : worth);
}

} // namespace stackwell
