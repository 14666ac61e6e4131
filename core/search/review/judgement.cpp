#include "judgement.h"

#include "plain_search.h"
#include "reasons.h"

#include <algorithm>
#include <numeric>

namespace stackwell {

namespace {

constexpr std::size_t kDeepWidth = 110;
/// A move that may be a mistake is searched again this much more widely, so that its verdict does not hang on luck.
constexpr std::size_t kWideningToConfirm = 5;
/// What a good player sees: a few pieces, but nearly every way to place them.
constexpr BeamShape kPlayersSight{60, 3};
constexpr std::size_t kMostAlternatives = 5;
/// An alternative may look this much worse than the best one, within a player's sight.
constexpr float kMarginOfAlternatives = 1.0F;

// These are differences between the values of two deep searches.
constexpr float kDeepLossOfEqualMoves = 0.5F;
constexpr float kDeepLossToConfirm = 3.25F;
constexpr float kDeepLossToConfirmPayoff = 2.5F;
constexpr float kDeepLossOfChance = 4.0F;
/// On a high stack, values swing with where the search happens to end, so a lead there proves less.
constexpr float kShareOfLeadOnHighStack = 0.6F;
/// Trying the unseen piece rates no stack as worse than a top-out, so below this value it cannot tell two lines apart.
constexpr float kValueOfWreckedStack = -40.0F;

/// A spin or a quad that is further away than this is only one more way to build.
constexpr int kMostPiecesToChance = 4;
constexpr float kLossOfChance = 0.2F;
/// However little it matters to the engine, a hole that nothing came of counts against the accuracy.
constexpr float kLeastLossOfHole = 0.9F;
/// The engine can repair damage that a person cannot, so this much of what a player sees always counts.
constexpr float kShareOfLossBeyondRepair = 0.35F;
constexpr float kLossOfMissedPayoff = 4.0F;
constexpr float kLossOfTopOut = 12.0F;
constexpr float kHighestUnlistedLoss = kLossOfMistake - 0.1F;

Verdict verdictFor(float loss)
{
    if (loss >= kLossOfMistake)
        return loss >= kLossOfBlunder ? Verdict::Blunder : Verdict::Mistake;
    return loss >= kLossOfInaccuracy ? Verdict::Inaccuracy : Verdict::Good;
}

/// Whether a player would call it a fault even if it can be mended.
bool isPlainFault(const Finding& finding)
{
    return finding.isMissedPayoff() || finding.reason == Reason::MakesHole || finding.reason == Reason::BlocksWell;
}

struct SearchedLine {
    float value = kHopeless;
    PlayedOutLine line;

    bool survives() const { return value > kHopeless / 4; }
};

class Judge {
public:
    Judge(const Position& position, const Decision& played, Aim aim, const Hindsight& hindsight, std::size_t effort)
        : m_position(position)
        , m_played(played)
        , m_aim(aim)
        , m_hindsight(hindsight)
        , m_effort(effort)
        , m_decisions(position.decisions())
    {
    }

    Judgement run() const
    {
        if (m_decisions.empty())
            return {.line = {m_played}, .playedLine = {m_played}};
        const BeamShape deep{kDeepWidth * m_effort};
        const SearchedLine best = searched(m_decisions, deep);
        const bool isEnginesMove = isSame(best.line.moves.front(), m_played);
        const SearchedLine played = isEnginesMove ? best : searched({&m_played, 1}, deep);

        Judgement judgement{.line = best.line.moves, .playedLine = played.line.moves};
        if (isEnginesMove)
            return judgement;
        if (std::optional<Judgement> fault = m_hindsight.stackPaidOff ? std::nullopt : findFault(best, played))
            judgement = std::move(*fault);
        else if (best.value - played.value <= kDeepLossOfEqualMoves)
            judgement.line = judgement.playedLine;
        else
            judgement.verdict = Verdict::Good;

        const bool isExcused = m_hindsight.overhangPaidOff || m_hindsight.stackPaidOff;
        if (judgement.verdict >= Verdict::Good && !isExcused
            && holesAfter(played) > std::max(holesAfter(best), Surface::of(m_position.board).holes))
            judgement.loss = std::max(judgement.loss, kLeastLossOfHole);
        if (!judgement.finding && paysForSpins(m_aim) && best.value - played.value >= kDeepLossOfChance
            && !m_hindsight.stackPaidOff) {
            judgement.finding = findMissedPayoff(played.line, best.line, m_hindsight);
            const bool isFarFetched = judgement.finding && judgement.finding->reason != Reason::MissedPerfectClear
                && judgement.finding->pieces > kMostPiecesToChance;
            if (isFarFetched)
                judgement.finding.reset();
            judgement.isChance = judgement.finding.has_value();
        }
        if (judgement.isChance) {
            judgement.line = best.line.moves;
            judgement.loss = std::max(judgement.loss, kLossOfChance);
        }
        return judgement;
    }

private:
    bool isSame(const Decision& one, const Decision& other) const
    {
        return isSameMove(m_position.rulebook, one.placement, other.placement);
    }

    SearchedLine searched(std::span<const Decision> decisions, BeamShape shape) const
    {
        const Choice choice = search(m_position, decisions, m_aim, shape).value();
        return {choice.value, PlayedOutLine::of(m_position, decisions[choice.index], choice.continuation)};
    }

    static int holesAfter(const SearchedLine& line) { return Surface::of(line.line.boards.front()).holes; }

    float leadOf(const SearchedLine& better, const SearchedLine& played) const
    {
        const bool isHigh = 2 * (m_position.board.stackHeight() + m_position.incomingRows)
            > m_position.rulebook.setup().size.height + 2;
        return (better.value - played.value) * (isHigh ? kShareOfLeadOnHighStack : 1);
    }

    /// Under Modern rules there are many good ways to build, so only damage counts. Elsewhere the mode's aim does.
    Choice seen(std::span<const Decision> decisions) const
    {
        const Aim measure = paysForSpins(m_aim) || m_aim == Aim::Tidy ? Aim::Sound : m_aim;
        return search(m_position, decisions, measure, {kPlayersSight.width * m_effort, kPlayersSight.depth}).value();
    }

    /// Whether the played move still leaves the worse stack when all the pieces on show have been spent on mending it.
    bool damageLasts(const SearchedLine& better) const
    {
        const auto soundnessAfter = [this](const Decision& move) {
            return search(m_position, {&move, 1}, Aim::Sound, {kDeepWidth * m_effort}).value().value;
        };
        return soundnessAfter(better.line.moves.front()) - soundnessAfter(m_played) >= kLossOfInaccuracy;
    }

    /// The moves that a good player would choose among.
    std::vector<Decision> alternativesIn(const Choice& choice) const
    {
        std::vector<std::size_t> order(m_decisions.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return choice.values[i]; });
        std::vector<Decision> alternatives;
        for (const std::size_t i : order) {
            if (alternatives.size() < kMostAlternatives && choice.values[i] >= choice.value - kMarginOfAlternatives)
                alternatives.push_back(m_decisions[i]);
        }
        return alternatives;
    }

    /// The spins and quads that stood ready for the very shape that was put elsewhere.
    std::vector<Decision> payoffsThrownAway() const
    {
        std::vector<Decision> payoffs;
        const Clear played = m_position.clearBy(m_played.placement);
        if ((!paysForSpins(m_aim) && m_aim != Aim::Quads) || isDifficult(played.spin, played.rows) || played.isPerfect)
            return payoffs;
        for (const Decision& decision : m_decisions) {
            const Clear clear = decision.placement.piece.shape == m_played.placement.piece.shape
                ? m_position.clearBy(decision.placement)
                : Clear();
            if (clear.rows >= kQuadRows || (clear.spin == Spin::Full && clear.rows >= 2))
                payoffs.push_back(decision);
        }
        return payoffs;
    }

    std::optional<Judgement> findFault(const SearchedLine& best, const SearchedLine& quicklyPlayed) const
    {
        const std::vector<Decision> payoffs = payoffsThrownAway();
        const Choice sight = seen(m_decisions);
        const float seenLoss =
            m_hindsight.overhangPaidOff ? 0 : std::min(sight.value - seen({&m_played, 1}).value, kLossOfTopOut);
        if (seenLoss < kLossOfInaccuracy && payoffs.empty())
            return std::nullopt;

        const bool mayBeMistake = seenLoss >= kLossOfMistake || !payoffs.empty();
        const BeamShape shape{kDeepWidth * m_effort * (mayBeMistake ? kWideningToConfirm : 1), kDeepestSearchPieces,
                              mayBeMistake && quicklyPlayed.value > kValueOfWreckedStack};
        const SearchedLine played = mayBeMistake ? searched({&m_played, 1}, shape) : quicklyPlayed;
        if (!payoffs.empty()) {
            const SearchedLine taken = searched(payoffs, shape);
            const Clear clear = taken.line.clears.front();
            if (const float deepLoss = leadOf(taken, played); deepLoss >= kDeepLossToConfirmPayoff)
                return judged(
                    std::max(std::min(seenLoss, deepLoss), kLossOfMissedPayoff),
                    Finding{clear.spin == Spin::Full ? Reason::MissedSpin : Reason::MissedQuad, clear.rows, 1}, taken,
                    played);
        }

        const SearchedLine better = searched(alternativesIn(sight), shape);
        // Other programs leave a little more room at the top than the search allows for.
        if (!played.survives() && m_hindsight.survived)
            return std::nullopt;
        // In a position that is lost anyway, no move is a mistake, but not every move is good.
        if (!best.survives() || !better.survives())
            return judged(std::min(seenLoss, kHighestUnlistedLoss), std::nullopt, better, played);
        if (!played.survives() && seenLoss >= kLossOfTopOut)
            return judged(kLossOfTopOut, Finding{Reason::TopsOut}, better, played);
        if (leadOf(better, played) <= kDeepLossOfEqualMoves || seenLoss < kLossOfInaccuracy)
            return std::nullopt;
        return weighDamage(seenLoss, better, played);
    }

    /// Judges a move that looks worse both at first sight, by `seenLoss`, and in the deep search.
    Judgement weighDamage(float seenLoss, const SearchedLine& better, const SearchedLine& played) const
    {
        const float deepLoss = leadOf(better, played);
        const std::optional<Finding> damage = findDamage(m_position, played.line, better.line, m_aim, m_hindsight);
        const float beyondRepair = std::min(seenLoss * kShareOfLossBeyondRepair,
                                            deepLoss >= kDeepLossToConfirm / 2 ? kLossOfTopOut : kHighestUnlistedLoss);
        const float loss = std::min(seenLoss, std::max(deepLoss + kLossOfMistake - kDeepLossToConfirm, beyondRepair));
        if (!damage)
            return judged(std::min(loss, kLossOfInaccuracy - 0.1F), std::nullopt, better, played);
        // Where spins pay, much that looks bad after three pieces is only another way to build.
        const bool isSoonMended =
            loss >= kLossOfMistake && paysForSpins(m_aim) && !isPlainFault(*damage) && !damageLasts(better);
        return judged(isSoonMended ? kHighestUnlistedLoss : loss, loss >= kLossOfInaccuracy ? damage : std::nullopt,
                      better, played);
    }

    static Judgement judged(float loss, std::optional<Finding> finding, const SearchedLine& better,
                            const SearchedLine& played)
    {
        return {verdictFor(loss), loss, finding, false, better.line.moves, played.line.moves};
    }

    const Position& m_position;
    const Decision& m_played;
    Aim m_aim;
    const Hindsight& m_hindsight;
    std::size_t m_effort;
    std::vector<Decision> m_decisions;
};

} // namespace

Judgement judgeMove(const Position& position, const Decision& played, Aim aim, const Hindsight& hindsight,
                    std::size_t effort)
{
    return Judge(position, played, aim, hindsight, effort).run();
}

bool isSameMove(const Rulebook& rulebook, const Placement& one, const Placement& other)
{
    return one.spin == other.spin
        && std::ranges::is_permutation(rulebook.squaresOf(one.piece), rulebook.squaresOf(other.piece));
}

} // namespace stackwell
