#include "home_activity.h"

#include "timeline.h"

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

std::optional<Game> HomeActivity::gameOf(const RecordingSummary& saved) const
{
    constexpr int kMostPiecesForPicture = 20'000;
    if (saved.result().pieces > kMostPiecesForPicture)
        return std::nullopt;
    Result<Recording> recording = m_profile.saves.read(saved.id);
    if (!recording)
        return std::nullopt;
    const std::optional<Timeline> timeline = Timeline::watched(
        std::move(*recording), [](const Game& game) { return game.tally().pieces <= kMostPiecesForPicture; });
    return timeline ? std::optional(timeline->lastGame()) : std::nullopt;
}

} // namespace stackwell
