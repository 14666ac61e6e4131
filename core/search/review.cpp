#include "review.h"

#include "kernels.h"
#include "plain_search.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cmath>
#include <thread>

namespace stackwell {

namespace {

constexpr std::size_t kReviewWidth = 160;
/// Two searches of equally good moves differ by about this much.
constexpr float kLossNoise = 1.0F;
constexpr float kLossOfMistake = 4.0F;
/// The engine can repair almost any damage to the stack within the previews, but a person cannot. So at least this
/// share of the damage counts as loss.
constexpr float kShareOfDamageCounted = 0.3F;
constexpr float kLossForHalfAccuracy = 3.0F;
constexpr std::size_t kMostMistakesShown = 5;
constexpr float kWorthForHalfQuality = -14.0F;
/// When mistakes are ranked, a loss on an already ruined stack weighs this much, compared with 1 on a perfect stack.
constexpr float kWeightInRuins = 0.1F;
constexpr int kDeepWellRows = 3;

/// The column that alone keeps the most rows from clearing, if those are enough to call it a well.
std::optional<int> wellOf(const Board& board)
{
    std::vector<int> rowsWaiting(board.width());
    std::vector<bool> isOpen(board.width(), true);
    for (int y = board.stackHeight() - 1; y >= 0; --y) {
        std::vector<int> gaps;
        for (int x = 0; x < board.width(); ++x) {
            if (board.isFree({x, y}))
                gaps.push_back(x);
            else
                isOpen[x] = false;
        }
        if (gaps.size() == 1 && isOpen[gaps.front()])
            ++rowsWaiting[gaps.front()];
    }
    const auto deepest = std::ranges::max_element(rowsWaiting);
    return *deepest >= kDeepWellRows ? std::optional(static_cast<int>(deepest - rowsWaiting.begin())) : std::nullopt;
}

Reason reasonFor(const Position& position, const ReviewedMove& move, Aim aim)
{
    int playedRows = 0;
    const Board playedBoard = position.boardAfter(move.played, &playedRows);
    const Surface before = Surface::of(position.board);
    const Surface played = Surface::of(playedBoard);
    const Surface better = Surface::of(position.boardAfter(move.better.placement.piece));
    const bool missedRows = move.betterRows > playedRows;
    const bool attacks = aim == Aim::Attack;
    const std::array<std::pair<Reason, bool>, 10> tests{{
        {Reason::TopsOut, move.loss > -kHopeless / 4},
        {Reason::MissedPerfectClear, attacks && better.height == 0},
        {Reason::MissedSpin,
         attacks && move.better.placement.spin == Spin::Full && move.betterRows > 0 && move.betterRows >= playedRows},

        {Reason::BlocksWell, played.holes > before.holes && wellOf(position.board) && !wellOf(playedBoard)},
        {Reason::MissedQuad, missedRows && move.betterRows >= 4},
        {Reason::MakesHole, played.holes > before.holes},
        {Reason::CoversHole, played.cover > std::max(before.cover, better.cover)},
        {Reason::MissedClear, missedRows},
        {Reason::StacksHigh, played.height > better.height + 1},
        {Reason::Uneven, played.rowChanges + played.wells > better.rowChanges + better.wells},
    }};
    const auto* first = std::ranges::find(tests, true, &std::pair<Reason, bool>::second);
    return first == tests.end() ? Reason::FitsWorse : first->first;
}

float boardWorth(const Position& position, const Board& board, Aim aim)
{
    const Surface surface = Surface::of(board);
    return position.isStandard()
        ? kernels().evaluate(Stack::of(board), weightsFor(Aim::Tidy), {aim == Aim::Attack ? 1 : 0, 0})
        : -static_cast<float>(8 * surface.holes + surface.cover + surface.rowChanges + surface.height) / 3;
}

/// Returns the game as it was when the piece that locks at `event` appeared, before any hold.
std::pair<TimelinePosition, Game> beforeLock(const Timeline& timeline, std::size_t event)
{
    const std::vector<TimelineEvent>& events = timeline.events();
    TimelinePosition start = events[event - (events[event - 1].kind == TimelineEvent::Kind::Hold ? 2 : 1)].position;
    Game game = timeline.gameAt(start);
    // Some rules wait before the next piece enters.
    while (!game.field().piece() && !game.isOver()) {
        start = timeline.positionAt(game.nextDeadline().value());
        game = timeline.gameAt(start);
    }
    return {start, game};
}

ReviewedMove reviewMove(const Timeline& timeline, std::size_t event, std::size_t previews)
{
    const auto [start, game] = beforeLock(timeline, event);
    const TimelineEvent& lock = timeline.events()[event];
    ReviewedMove move{game.tally().pieces + 1, start, lock.piece, {}};
    const std::optional<Position> position = Position::of(game, previews);
    const std::vector<Decision> decisions = position ? position->decisions() : std::vector<Decision>();
    if (decisions.empty())
        return move;

    const Aim aim = aimOf(game.rulebook());
    const bool heldIntoEmpty = !position->hold && timeline.events()[event - 1].kind == TimelineEvent::Kind::Hold;
    const Decision played{lock.piece.shape != position->piece.piece.shape || (heldIntoEmpty && !position->next.empty()),
                          {lock.piece, lock.spin, {}}};
    const auto valueOf = [&](const Decision& decision) {
        return search(*position, {&decision, 1}, aim, kReviewWidth).value().value;
    };
    move.better = decisions[search(*position, decisions, aim, kReviewWidth).value().index];
    const Board betterBoard = position->boardAfter(move.better.placement.piece, &move.betterRows);
    const float worth = boardWorth(*position, position->boardAfter(lock.piece), aim);
    move.quality = std::exp2(-std::min(worth, 0.0F) / kWorthForHalfQuality);
    const bool isSame = move.better.placement.spin == lock.spin
        && std::ranges::is_permutation(game.rulebook().squaresOf(move.better.placement.piece),
                                       game.rulebook().squaresOf(lock.piece));
    // The two moves are searched separately, so that each gets the whole search width.
    if (!isSame && !(played.holds && !position->hold && position->next.empty())) {
        const float damage = kShareOfDamageCounted * (boardWorth(*position, betterBoard, aim) - worth);
        move.loss = std::max(0.0F, std::max(damage, valueOf(move.better) - valueOf(played)) - kLossNoise);
    }
    move.reason = reasonFor(*position, move, aim);
    return move;
}

} // namespace

std::optional<Review> reviewGame(const Timeline& timeline, const ReviewOptions& options)
{
    std::vector<std::size_t> locks;
    for (std::size_t i = 0; i < timeline.events().size(); ++i) {
        if (timeline.events()[i].kind == TimelineEvent::Kind::Lock)
            locks.push_back(i);
    }
    Review review{std::vector<ReviewedMove>(locks.size()), 1, {}};
    std::atomic<std::size_t> next = 0;
    std::atomic<bool> isGivenUp = false;
    const auto work = [&] {
        for (std::size_t i = next++; i < locks.size() && !isGivenUp; i = next++) {
            review.moves[i] = reviewMove(timeline, locks[i], options.previews);
            if (options.progress && !options.progress(static_cast<float>(i + 1) / static_cast<float>(locks.size())))
                isGivenUp = true;
        }
    };
    std::vector<std::thread> threads;
    while (threads.size() < std::max(1U, std::thread::hardware_concurrency()))
        threads.emplace_back(work);
    std::ranges::for_each(threads, &std::thread::join);
    if (isGivenUp)
        return std::nullopt;

    float accuracies = 0;
    for (std::size_t i = 0; i < review.moves.size(); ++i) {
        accuracies += std::exp2(-review.moves[i].loss / kLossForHalfAccuracy);
        if (review.moves[i].loss >= kLossOfMistake)
            review.mistakes.push_back(i);
    }
    if (!review.moves.empty())
        review.accuracy = accuracies / static_cast<float>(review.moves.size());
    std::ranges::stable_sort(review.mistakes, std::greater(), [&](std::size_t i) {
        return review.moves[i].loss * (i == 0 ? 1 : std::max(review.moves[i - 1].quality, kWeightInRuins));
    });
    review.mistakes.resize(std::min(review.mistakes.size(), kMostMistakesShown));
    std::ranges::sort(review.mistakes);
    return review;
}

} // namespace stackwell
