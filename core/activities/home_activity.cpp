#include "home_activity.h"

#include <optional>

namespace stackwell {

HomeActivity::HomeActivity(const ActivityContext& context)
    : m_profile(context.profile)
{
}

QList<SavedEntry> HomeActivity::savedEntries() const
{
    QList<SavedEntry> entries;
    std::optional<qsizetype> practice;
    for (const RecordingSummary& game : m_profile.savedGames()) {
        if (game.setup.mode == ModeId::Practice && practice) {
            ++entries[*practice].earlierPositions;
            continue;
        }
        if (game.setup.mode == ModeId::Practice)
            practice = entries.size();
        entries.append({game});
    }
    return entries;
}

} // namespace stackwell
