#include "replay_pruning.h"

#include "score_book.h"
#include "table_id.h"

#include <QMap>

#include <algorithm>

namespace stackwell {

std::set<GameId> dispensableReplays(QList<RecordingSummary> replays)
{
    std::ranges::stable_sort(replays, {}, &RecordingSummary::written);
    std::set<GameId> dispensable;
    for (const RecordingSummary& old : replays.first(std::max<qsizetype>(replays.size() - kRecentReplaysKept, 0)))
        dispensable.insert(old.id);

    QMap<TableId, QList<const RecordingSummary*>> tables;
    for (const RecordingSummary& replay : std::as_const(replays)) {
        const Status status = replay.result().status;
        const bool hasResult = mode(replay.setup.mode).ranking == Ranking::HighestScore ? status != Status::Playing
                                                                                        : status == Status::Won;
        if (hasResult && replay.setup.isRanked())
            tables[TableId(replay.setup)].append(&replay);
    }
    for (auto table = tables.begin(); table != tables.end(); ++table) {
        const bool isByTime = mode(table.key().mode()).ranking == Ranking::ShortestTime;
        // As in a table, times count in whole milliseconds, and of two equal results the earlier is better.
        std::ranges::stable_sort(*table, {}, [isByTime](const RecordingSummary* replay) -> qint64 {
            return isByTime ? wholeMilliseconds(replay->time()) : -replay->result().score;
        });
        for (const RecordingSummary* ranked : table->mid(0, kRankedEntriesPerTable))
            dispensable.erase(ranked->id);
    }
    return dispensable;
}

} // namespace stackwell
