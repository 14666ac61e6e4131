#include "saved_game_text.h"

#include "names.h"
#include "numbers.h"

#include <QCoreApplication>

#include <algorithm>

namespace stackwell {

namespace {

struct SavedGameText {
    Q_DECLARE_TR_FUNCTIONS(SavedGameText)
};

CardText matchText(const RecordingSummary& game, int roundsToWin)
{
    QList<int> wins;
    for (const WellIndex well : wellIndices(game.wells.size()))
        wins.append(game.wins(well));
    const Player& rival = game.wells.back().player;
    const QString against = rival.kind == PlayerKind::Person ? SavedGameText::tr("Two players")
                                                             : Names::of(rival, WellIndex::Second, game.wells.size());
    return {Names::of(game.setup.mode),
            Names::joined(
                {game.wells.size() > 2 ? formatCount(std::ssize(game.wells) - 1) + u" × "_s + against : against,
                 SavedGameText::tr("First to %L1").arg(roundsToWin), formatTime(std::max(game.time(), Time::zero()))}),
            game.wells.size() > 2 ? formatWins(wins.first(), roundsToWin) : formatStanding(wins)};
}

} // namespace

CardText savedGameText(const SavedEntry& entry, const GameChoices& choices)
{
    const RecordingSummary& game = entry.game;
    if (game.match)
        return matchText(game, game.match->roundsToWin);

    const QString title = Names::of(game.setup.mode, choices.nameOf(game.setup));
    if (entry.earlierPositions > 0)
        return {title,
                SavedGameText::tr("%Ln saved position(s)", nullptr, static_cast<int>(1 + entry.earlierPositions))};
    const QStringList progress{Names::goal(GoalKind::Lines, game.result().lines),
                               formatTime(std::max(game.time(), Time::zero()))};
    const bool hasScore = mode(game.setup.mode).ranking == Ranking::HighestScore;
    return {title, Names::joined(progress + Names::optionsOf(game.setup)),
            hasScore ? SavedGameText::tr("Score %1").arg(formatCount(game.result().score)) : QString()};
}

} // namespace stackwell
