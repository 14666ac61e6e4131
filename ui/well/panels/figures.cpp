#include "figures.h"

#include "figure_table.h"
#include "goal_texts.h"
#include "names.h"
#include "numbers.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr Duration kLastSeconds = 10s;
constexpr std::size_t kMostSplitsShown = 10;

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

bool isLineRace(const Mode& played)
{
    return played.ranking == Ranking::ShortestTime && played.goalKind == GoalKind::Lines;
}

/// Under these rules all play turns on quads.
bool countsDroughts(const RuleSet& rules)
{
    return rules.motion == MotionKind::RetroFrames;
}

bool showsFinesse(const Rulebook& rulebook, FinesseDisplay display)
{
    const Mode& played = rulebook.mode();
    return rulebook.rules().judgesFinesse && !played.hasRival
        && (display == FinesseDisplay::SprintAndPractice ? played.isPractice || isLineRace(played)
                                                         : display == FinesseDisplay::Always);
}

Figure enlarged(Figure figure)
{
    figure.isLarge = true;
    return figure;
}

/// Leaves out those that are there already.
void addFigures(QList<Figure>& figures, const QList<Statistic>& statistics, const Tally& tally, Duration time)
{
    for (const Statistic statistic : statistics) {
        if (const Figure figure = Figures::of(statistic, tally, time);
            std::ranges::count(figures, figure.label, &Figure::label) == 0)
            figures.append(figure);
    }
}

} // namespace

Figure Figures::of(Statistic statistic, const Tally& tally, Duration time)
{
    return {.label = FigureTable::labelOf(statistic),
            .value = FigureTable::format(statistic, valueOf(statistic, tally, time)),
            .help = FigureTable::helpOf(statistic)};
}

QList<Figure> Figures::live(const Game& game, Time elapsed, std::optional<Duration> lead, FigureChoice choice)
{
    using enum Statistic;
    if (game.setup().exerciseGoal)
        return ofExercise(game, elapsed);
    const Mode& played = game.rulebook().mode();
    QList<Statistic> more;
    if (played.hasRival)
        more = choice.showsAll ? ofMatch() : QList{AttackPerMinute, PiecesPerSecond, VsScore};
    else if (countsDroughts(game.rulebook().rules()))
        more = {QuadRate, Drought, Burns};
    else if (played.racesTheClock() || choice.showsAll)
        more = {PiecesPerSecond};
    if (played.isPractice && game.rulebook().rules().offersKickSets)
        more << TotalAttack;
    if (game.setup().drillGarbage != DrillGarbage())
        more << AttackPerMinute << AttackPerPiece;
    if (isLineRace(played) || choice.showsAll)
        more << PressesPerPiece;
    if (showsFinesse(game.rulebook(), choice.finesse))
        more << FinesseFaults;
    if (choice.showsAll && isLineRace(played))
        more << Stalls;
    if (choice.showsAll && game.rulebook().allows(Action::Hold))
        more << Holds;
    if (choice.showsAll && !played.hasRival)
        more << Singles << Doubles << Triples << Quads;
    if (choice.showsAll && !played.hasRival && game.rulebook().rules().offersKickSets)
        more << Spins;

    QList<Figure> figures = leading(game, elapsed, lead);
    // At least one second is counted, or one quick piece at the start would show a huge speed.
    addFigures(figures, more, game.tally(), game.isOver() ? elapsed : std::max<Time>(elapsed, 1s));
    return figures;
}

QList<Figure> Figures::ofExercise(const Game& game, Time elapsed)
{
    const Goal& goal = game.setup().exerciseGoal.value();
    const Deeds& done = game.field().goalProgress().value().done();
    QList<Figure> figures;
    if (goal.timeLimit) {
        const Duration left = std::max<Duration>(*goal.timeLimit - elapsed, 0s);
        figures.append(enlarged({tr("Time left"), formatTime(left, TimePrecision::Tenths),
                                 left < kLastSeconds ? role::kDanger : role::kText}));
    }
    if (goal.pieceLimit)
        figures.append(enlarged({tr("Pieces left"), formatCount(*goal.pieceLimit - game.tally().pieces)}));
    for (const Deed deed : kDeeds) {
        if (const int need = goal.needs[deed]; need > 1 && !(deed == Deed::Pieces && need == goal.pieceLimit))
            figures.append({GoalTexts::of(deed), formatCount(std::min(done[deed], need)) + u'/' + formatCount(need),
                            role::kText, std::min(1.0, static_cast<qreal>(done[deed]) / need)});
    }
    if (goal.faultLimit > 0)
        figures.append(of(Statistic::FinesseFaults, game.tally(), elapsed));
    return figures.isEmpty() ? QList{of(Statistic::Pieces, game.tally(), elapsed)} : figures;
}

QList<Figure> Figures::leading(const Game& game, Time elapsed, std::optional<Duration> lead)
{
    using enum Statistic;
    const Mode& played = game.rulebook().mode();
    const Tally& tally = game.tally();
    const auto figure = [&](Statistic statistic) { return of(statistic, tally, elapsed); };
    Figure lines = figure(Lines);
    lines.progress = goalProgress(game);
    if (const std::optional<int> goal = game.setup().goal)
        lines.value += u'/' + formatCount(*goal);

    if (played.hasRival)
        return {enlarged(figure(TotalAttack)), figure(PlayTime)};
    if (played.isPractice)
        return {enlarged(figure(Score)), lines, figure(Pieces)};
    if (played.ranking == Ranking::ShortestTime) {
        QList<Figure> figures{
            enlarged({played.goalKind == GoalKind::Lines ? tr("Lines left") : tr("Rows left"),
                      formatCount(game.field().goalLeft().value_or(0)), role::kText, goalProgress(game)}),
            enlarged({figure(PlayTime).label,
                      formatTime(elapsed, game.isOver() ? TimePrecision::Milliseconds : TimePrecision::Tenths)}),
            {tr("Last split"),
             tally.splits.empty() ? u"–"_s : formatTime(tally.splits.back(), TimePrecision::Hundredths)}};
        if (lead) {
            //: Seconds ahead of or behind the personal best
            figures.append({tr("Pace"), formatTimeDifference(*lead, TimePrecision::Hundredths),
                            *lead > 0s ? role::kDanger : role::kAccent});
        }
        return figures;
    }
    if (played.timeLimit) {
        const Duration left = std::max<Duration>(*played.timeLimit - elapsed, 0s);
        return {enlarged(figure(Score)),
                enlarged({tr("Time left"), formatTime(left, TimePrecision::Tenths),
                          left < kLastSeconds ? role::kDanger : role::kText}),
                lines};
    }
    if (const std::optional<int> finalLevel = game.rulebook().rules().finalLevel) {
        // Only a clear passes the last level of a section.
        const int stop = std::min(*finalLevel, (tally.level / kLevelsPerSection + 1) * kLevelsPerSection - 1);
        Figure grade = enlarged(figure(ArcadeGrade));
        grade.color = role::kGold;
        return {grade,
                enlarged({figure(Level).label, formatCount(tally.level) + u'/' + formatCount(stop),
                          tally.level == stop ? role::kDanger : role::kText,
                          static_cast<qreal>(tally.level) / *finalLevel}),
                figure(Score),
                figure(PlayTime),
                //: The time spent in the present hundred levels
                {tr("Section"), formatTime(elapsed - (tally.splits.empty() ? 0s : tally.splits.back()))}};
    }
    if (played.leveling == Leveling::Rises)
        return {enlarged(figure(Score)), enlarged(figure(Level)), lines, figure(PlayTime)};
    return {enlarged(figure(Score)), lines, figure(PlayTime)};
}

Figure Figures::headline(const Game& game)
{
    if (game.rulebook().mode().ranking == Ranking::HighestScore)
        return of(Statistic::Score, game.tally(), game.time());
    if (isHeadedByTime(game))
        return {FigureTable::labelOf(Statistic::PlayTime), formatTime(game.time(), TimePrecision::Milliseconds)};
    return {tr("Cleared"), formatCount(game.field().goalDone()) + u'/' + formatCount(game.setup().goal.value_or(0))};
}

QList<Figure> Figures::breakdown(const Game& game, FigureChoice choice)
{
    using enum Statistic;
    const Tally& tally = game.tally();
    const Rulebook& rulebook = game.rulebook();
    QList<Statistic> shown;
    const auto addIf = [&shown](bool applies, const QList<Statistic>& statistics) {
        shown += applies ? statistics : QList<Statistic>();
    };
    addIf(tally.grade.has_value(), {ArcadeGrade});
    addIf(!isHeadedByTime(game), {PlayTime});
    addIf(rulebook.mode().leveling == Leveling::Rises, {Level});
    shown += {Lines, Pieces, PiecesPerSecond, PressesPerPiece};
    addIf(rulebook.allows(Action::Hold), {Holds});
    addIf(showsFinesse(rulebook, choice.finesse), {FinesseFaults});
    addIf(rulebook.mode().ranking == Ranking::ShortestTime, {Stalls});
    addIf(countsDroughts(rulebook.rules()), {QuadRate, LongestDrought, Burns});
    for (const Statistic kind : {Singles, Doubles, Triples, Quads, Spins, BackToBacks, BestCombo, PerfectClears})
        addIf(valueOf(kind, tally, {}) > 0, {kind});

    QList<Figure> figures;
    addFigures(figures, shown, tally, std::max(game.time(), Time::zero()));
    for (int rows = kQuadRows + 1; rows <= std::ssize(tally.clears); ++rows) {
        if (tally.clears[rows - 1] > 0)
            figures.append({Names::clear(rows), formatCount(tally.clears[rows - 1])});
    }
    return figures;
}

QList<Figure> Figures::splits(const Game& game, const Splits& bestRun)
{
    const std::vector<Time>& times = game.tally().splits;
    QList<Figure> figures;
    for (int i = 0; std::cmp_less(i, std::min(times.size(), kMostSplitsShown)); ++i) {
        if (const std::optional<int> finalLevel = game.rulebook().rules().finalLevel) {
            const int level =
                std::min(*finalLevel, (game.setup().level / kLevelsPerSection + i + 1) * kLevelsPerSection);
            figures.append(
                {formatCount(level), formatTime(times[i] - (i > 0 ? times[i - 1] : 0s), TimePrecision::Tenths)});
            continue;
        }
        const int lines = std::min((i + 1) * kLinesPerSplit, game.setup().goal.value_or(0));
        // The first heading says what they all count.
        Figure split{i == 0 ? Names::goal(GoalKind::Lines, lines) : formatCount(lines),
                     formatTime(times[i], TimePrecision::Hundredths)};
        if (lines > 0 && lines <= std::ssize(bestRun)) {
            const Duration lead = times[i] - bestRun[lines - 1];
            split.note = formatTimeDifference(lead, TimePrecision::Hundredths);
            split.color = lead > 0s ? role::kDanger : role::kAccent;
        }
        figures.append(split);
    }
    return figures;
}

QList<Statistic> Figures::ofMatch()
{
    using enum Statistic;
    return {TotalAttack,     AttackPerMinute, AttackPerPiece, VsScore,  PiecesPerSecond,
            PressesPerPiece, BackToBacks,     Sent,           Cancelled};
}

QList<Statistic> Figures::ofTable(ModeId played, RuleSetId rules)
{
    using enum Statistic;
    if (isLineRace(mode(played)))
        return {PlayTime, PiecesPerSecond, PressesPerPiece, FinesseFaults, Stalls};
    if (mode(played).ranking == Ranking::ShortestTime)
        return {PlayTime, Pieces, PiecesPerSecond, PressesPerPiece};
    if (mode(played).timeLimit)
        return {Score, Lines, PiecesPerSecond, Quads, Spins};
    if (countsDroughts(ruleSet(rules)))
        return {Score, Lines, Level, QuadRate, LongestDrought};
    if (ruleSet(rules).firstGrade)
        return {Score, ArcadeGrade, Level, PlayTime};
    return {Score, Lines, Level, PlayTime, PiecesPerSecond};
}

} // namespace stackwell
