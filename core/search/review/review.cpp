#include "review.h"

#include "in_parallel.h"
#include "kernels.h"
#include "plain_search.h"

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr float kWorthForHalfQuality = -14.0F;
constexpr std::size_t kMostPiecesInOpener = 30;

/// A piece is a stall if it takes this many times as long as the usual one, and a second longer.
constexpr int kUsualTimesInStall = 4;
constexpr Duration kShortestStall = 1s;
/// A stall is a mistake if it takes one part in this many of the whole race.
constexpr int kPartsOfRaceInCostlyStall = 25;
constexpr float kLossOfFinesseFaultInRace = 0.1F;

float qualityAfter(const Position& position, const PlayedMove& move)
{
    float worth = 0;
    if (position.suitsFastSearch()) {
        // The gaps in garbage are not of the player's making, so it counts only for its height.
        Stack own = move.stackAfter;
        own.remove(lowestRows(move.garbageRows));
        worth = kernels().evaluate(own, weightsFor(Aim::Tidy, {}), {position.isStandard() ? 1 : 0, move.garbageRows});
    } else {
        const Surface surface = Surface::of(position.boardAfter(move.lock.piece));
        worth = -static_cast<float>(8 * surface.holes + surface.cover + surface.rowChanges + surface.height) / 3;
    }
    return std::exp2(-std::min(worth, 0.0F) / kWorthForHalfQuality);
}

/// Marks the moves that follow an opener, at the start and after each perfect clear.
void markOpeners(Review& review, const Rulebook& rulebook, const OpenerBook& book)
{
    for (std::span rest(review.moves); !rest.empty(); rest = rest.subspan(1)) {
        if (!rest.front().played.startsOnEmptyBoard)
            continue;
        std::vector<OpeningMove> opening;
        for (const ReviewedMove& move : rest.first(std::min(rest.size(), kMostPiecesInOpener))) {
            const Lock& lock = move.played.lock;
            Stack stack = move.played.stackAfter;
            stack.remove(lowestRows(move.played.garbageRows));
            opening.push_back({tetrominoOf(rulebook.setup().shapes[lock.piece.shape]).value(), stack,
                               lock.spin == Spin::Full && lock.rows.any()});
        }
        const OpenerMatch match = matchOpener(book, opening);
        for (ReviewedMove& move : rest.first(match.moves)) {
            move.opener = match.opener;
            // The overhangs of an opener are no damage.
            move.quality = std::max(move.quality, rest.front().quality);
        }
    }
}

/// Judges the time and the presses of each move, which are what a Sprint pays for.
class RaceClock {
public:
    explicit RaceClock(std::span<const PlayedMove> moves)
        : m_length(moves.empty() ? Time() : moves.back().lock.time)
    {
        std::vector<Duration> times(moves.size());
        std::ranges::transform(moves, times.begin(), timeOf);
        std::ranges::sort(times);
        m_usualTime = times.empty() ? Duration() : times[times.size() / 2];
    }

    void amend(Judgement& judgement, const PlayedMove& move) const
    {
        if (move.lock.isFinesseFault && judgement.verdict <= Verdict::Good)
            judgement.loss += kLossOfFinesseFaultInRace;
        const Duration wasted = timeOf(move) - m_usualTime;
        if (timeOf(move) < kUsualTimesInStall * m_usualTime || wasted < kShortestStall)
            return;
        const float share = std::chrono::duration<float>(wasted) / m_length * kPartsOfRaceInCostlyStall;
        const float loss = share < 1 ? kLossOfInaccuracy : std::min(kLossOfMistake + share - 1, kLossOfBlunder - 1);
        if (loss <= judgement.loss)
            return;
        judgement = {loss < kLossOfMistake ? Verdict::Inaccuracy : Verdict::Mistake,
                     loss,
                     Finding{.reason = Reason::Stall, .time = timeOf(move)},
                     false,
                     judgement.playedLine,
                     judgement.playedLine};
    }

private:
    static Duration timeOf(const PlayedMove& move) { return move.lock.time - move.before.time; }

    Duration m_length;
    Duration m_usualTime{};
};

} // namespace

Viewpoint Viewpoint::of(const Timeline& timeline, std::size_t previews)
{
    const Recording& recording = timeline.recording();
    const bool turnsByHalves = std::ranges::any_of(recording.records(), [](const Record& record) {
        const auto* key = std::get_if<KeyChange>(&record.what);
        return key != nullptr && key->action == Action::HalfTurn;
    });
    // The previews on show here say nothing about those of another program.
    return {aimOf(Rulebook(recording.setup)), recording.isImported() ? kMaxQueuePieces : previews,
            turnsByHalves ? HalfTurns::Allowed : HalfTurns::Forbidden};
}

Position Viewpoint::positionIn(const Game& game) const
{
    Position position = Position::of(game, previews).value();
    position.halfTurns = halfTurns;
    position.gravity = Gravity::of(game);
    return position;
}

std::optional<Review> reviewGame(const Timeline& timeline, const ReviewOptions& options)
{
    const std::optional<std::vector<PlayedMove>> played = playedMovesOf(timeline, options.shouldStop);
    if (!played)
        return std::nullopt;
    const Viewpoint viewpoint = Viewpoint::of(timeline, options.previews);
    const auto positionAt = [&](std::size_t move) {
        return viewpoint.positionIn(timeline.gameAt((*played)[move].before));
    };
    const auto goesOn = [&] { return !options.shouldStop || !options.shouldStop(); };

    Review review{std::vector<ReviewedMove>(played->size())};
    inParallel(played->size(), [&](std::size_t i) {
        review.moves[i] = {(*played)[i], qualityAfter(positionAt(i), (*played)[i])};
        return goesOn();
    });
    if (!goesOn())
        return std::nullopt;
    const Rulebook& rulebook = timeline.lastGame().rulebook();
    if (options.book != nullptr && !played->empty() && positionAt(0).isStandard())
        markOpeners(review, rulebook, *options.book);
    if (options.onStart)
        options.onStart(review);

    const RaceClock clock(*played);
    inParallel(played->size(), [&](std::size_t i) {
        ReviewedMove& move = review.moves[i];
        Judgement judgement = judgeMove(positionAt(i), move.played.decision(), viewpoint.aim,
                                        hindsightOf(rulebook, std::span(*played).subspan(i)), options.effort);
        if (move.opener != nullptr)
            judgement = {.verdict = Verdict::Book, .line = judgement.playedLine, .playedLine = judgement.playedLine};
        if (viewpoint.aim == Aim::Tidy)
            clock.amend(judgement, move.played);
        if (options.onJudged)
            options.onJudged(i, judgement);
        move.judgement = std::move(judgement);
        return goesOn();
    });
    return goesOn() ? std::optional(std::move(review)) : std::nullopt;
}

} // namespace stackwell
