#include "figures.h"

#include "names.h"
#include "numbers.h"
#include "state_json.h"

namespace stackwell {

namespace {

constexpr Duration kLastSeconds = 10s;

std::optional<qreal> goalProgress(const Game& game)
{
    const std::optional<int> goal = game.setup().goal;
    return goal ? std::optional(static_cast<qreal>(game.field().goalDone()) / *goal) : std::nullopt;
}

/// A race that was finished has its time as its result.
bool isHeadedByTime(const Game& game)
{
    return game.rulebook().mode().ranking == Ranking::ShortestTime && game.status() == Status::Won;
}

} // namespace

QList<Figure> Figures::live(const Game& game, Time elapsed, std::optional<Duration> lead)
{
    const Mode& played = game.rulebook().mode();
    const Tally& tally = game.tally();
    const Figure score{tr("Score"), formatCount(tally.score)};
    // At least one second is counted, or one quick piece at the start would show a huge speed.
    const Figure speed{tr("Pieces/s"),
                       formatPerSecond(tally.pieces, game.isOver() ? elapsed : std::max<Time>(elapsed, 1s))};
    Figure lines{tr("Lines"), formatCount(tally.lines), role::kText, goalProgress(game)};

    if (played.hasRival)
        return {{tr("Attack"), formatCount(tally.attack)}, speed, {tr("Time"), formatTime(elapsed)}};
    if (played.isPractice)
        return {score, lines, {tr("Pieces"), formatCount(tally.pieces)}};
    if (played.ranking == Ranking::ShortestTime) {
        QList<Figure> figures{
            {played.goalKind == GoalKind::Lines ? tr("Lines left") : tr("Rows left"),
             formatCount(game.field().goalLeft().value_or(0)), role::kText, goalProgress(game)},
            {tr("Time"), formatTime(elapsed, game.isOver() ? TimePrecision::Milliseconds : TimePrecision::Tenths)},
            speed};
        if (lead) {
            //: Seconds ahead of or behind the personal best
            figures.append({tr("Pace"), formatTimeDifference(*lead, TimePrecision::Hundredths),
                            *lead > 0s ? role::kDanger : role::kAccent});
        }
        return figures;
    }
    if (played.timeLimit) {
        const Duration left = std::max<Duration>(*played.timeLimit - elapsed, 0s);
        return {score,
                {tr("Time left"), formatTime(left, TimePrecision::Tenths),
                 left < kLastSeconds ? role::kDanger : role::kText},
                lines,
                speed};
    }

    const Figure time{tr("Time"), formatTime(elapsed)};
    Figure level{tr("Level"), formatCount(tally.level)};
    if (const std::optional<int> finalLevel = game.rulebook().rules().finalLevel)
        level.progress = static_cast<qreal>(tally.level) / *finalLevel;
    if (tally.grade)
        return {{tr("Grade"), gradeName(*tally.grade), role::kGold}, score, level, time};
    if (const std::optional<int> goal = game.setup().goal)
        lines.value += u'/' + formatCount(*goal);
    return {score, played.leveling == Leveling::Rises ? level : speed, lines, time};
}

QList<Figure> Figures::finesse(const Game& game)
{
    if (!game.rulebook().rules().judgesFinesse)
        return {};
    return {{tr("Finesse faults"), formatCount(game.tally().finesseFaults)}};
}

Figure Figures::headline(const Game& game)
{
    if (game.rulebook().mode().ranking == Ranking::HighestScore)
        return {tr("Score"), formatCount(game.tally().score)};
    if (isHeadedByTime(game))
        return {tr("Time"), formatTime(game.time(), TimePrecision::Milliseconds)};
    return {tr("Cleared"), formatCount(game.field().goalDone()) + u'/' + formatCount(game.setup().goal.value_or(0))};
}

QList<Figure> Figures::breakdown(const Game& game)
{
    const Tally& tally = game.tally();
    const Time time = std::max(game.time(), Time::zero());
    QList<Figure> figures;
    if (tally.grade)
        figures.append({tr("Grade"), gradeName(*tally.grade), role::kGold});
    if (!isHeadedByTime(game))
        figures.append({tr("Time"), formatTime(time)});
    figures.append({tr("Lines"), formatCount(tally.lines)});
    if (game.rulebook().mode().leveling == Leveling::Rises)
        figures.append({tr("Level"), formatCount(tally.level)});
    figures.append({tr("Pieces"), formatCount(tally.pieces)});
    figures.append({tr("Pieces/s"), formatPerSecond(tally.pieces, time)});

    figures += finesse(game);
    const auto addIfAny = [&](const QString& label, int count) {
        if (count > 0)
            figures.append({label, formatCount(count)});
    };
    for (int rows = 1; rows <= std::ssize(tally.clears); ++rows)
        addIfAny(Names::clear(rows), tally.clears[rows - 1]);
    addIfAny(tr("T-spins"), tally.spins);
    addIfAny(tr("Back-to-backs"), tally.backToBacks);
    addIfAny(tr("Best combo"), tally.longestCombo);
    addIfAny(tr("Perfect clears"), tally.perfectClears);
    return figures;
}

} // namespace stackwell
