#include "solo_activity.h"

#include "timeline.h"

#include <utility>

namespace stackwell {

SoloActivity::SoloActivity(const ActivityContext& context, Setup setup)
    : GameActivity(context, Origin::New, soloRecording({}, std::move(setup), {}))
{
}

SoloActivity::SoloActivity(const ActivityContext& context, Recording saved)
    : GameActivity(context, Origin::Save, std::move(saved))
{
}

std::vector<Time> SoloActivity::bestRunSplits() const
{
    if (!model().hasGame() || model().game().rulebook().mode().ranking != Ranking::ShortestTime)
        return {};
    const Setup& setup = model().game().setup();
    const std::optional<ScoreEntry> best = profile().scores.book().best(TableId(setup));
    if (!best)
        return {};

    std::vector<Time> splits;
    if (const Result<Timeline> run = profile().replays.open(best->id)) {
        for (const TimelineEvent& event : run->events()) {
            if (event.rows > 0)
                splits.resize(run->gameAt(event.position).field().goalDone(), event.position.time);
        }
    }
    // Without its replay, the best run is taken to have kept an even pace.
    const int goal = setup.goal.value_or(0);
    for (auto done = std::ssize(splits) + 1; done <= goal; ++done)
        splits.push_back(best->time * done / goal);
    return splits;
}

std::unique_ptr<Activity> SoloActivity::newGame() const
{
    return std::make_unique<SoloActivity>(context(), profile().playStyle.withKicks(model().game().setup()));
}

std::unique_ptr<Activity> SoloActivity::restart()
{
    return givenUpFor(newGame());
}

void SoloActivity::leave(const Activity* next)
{
    if (next != nullptr && !isDroppedFor(next)) {
        saver().replaceShortSaves([this](const RecordingSummary& other) {
            const Game& game = model().game();
            return TableId(other.setup) == TableId(game.setup()) && other.result().pieces <= game.tally().pieces;
        });
    }
    GameActivity::leave(next);
}

Placing SoloActivity::enterResult()
{
    const Game& game = model().game();
    const GameId id = model().gameId();
    const FinishedGame result =
        finishedGame(game, id, profile().preferences.playerName(), QDateTime::currentDateTimeUtc());

    // The finished game is saved until its score is on the disk. If that fails, continuing it enters the score.
    saver().save();
    saver().release();
    profile().scores.add(result, [&saves = profile().saves, id] { saves.discard(id); });

    Placing placing;
    if (result.table) {
        const std::optional<int> rank = profile().scores.book().rankOf(*result.table, id);
        placing.kind = rank ? Placing::Kind::Ranked : Placing::Kind::OutsideTable;
        placing.rank = rank.value_or(0);
        const QList<ScoreEntry> ranking = profile().scores.book().ranking(*result.table);
        if (const qsizetype bestOther = rank == 1 ? 1 : 0; bestOther < ranking.size())
            placing.bestBefore = ranking[bestOther];
    } else if (game.setup().isRanked()) {
        placing.kind = Placing::Kind::Unfinished;
    }
    return placing;
}

} // namespace stackwell
