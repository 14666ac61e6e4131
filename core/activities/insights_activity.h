#pragma once

#include "activity.h"
#include "background_job.h"
#include "insight_cache.h"
#include "recording_format.h"

namespace stackwell {

class ReplayLibrary;

/// One of the player's wells in a kept game.
struct StudiedGame {
    const ReplayLibrary* library = nullptr;
    RecordingSummary summary;
    WellIndex well{};
    std::optional<GameInsight> insight{}; ///< Nothing until it has been reviewed.

    int pieces() const { return summary.wells[indexOf(well)].result.pieces; }
    Time time() const { return summary.wells[indexOf(well)].time; }
    double piecesPerSecond() const { return pieces() / std::chrono::duration<double>(time()).count(); }
};

/// What a habit has cost over several games.
struct HabitReport {
    Habit habit{};
    float cost = 0;
    float timesPer100Pieces = 0;
    QList<StudiedGame> examples{}; ///< The games with its costliest moves.
};

/// What the reviews of the player's latest games, played here or imported, have in common. They are reviewed one by one
/// on other threads, the latest first.
class InsightsActivity : public Activity {
    Q_OBJECT

public:
    explicit InsightsActivity(const ActivityContext& context)
        : m_profile(context.profile)
        , m_today(context.today())
    {
    }

    /// Whether both libraries have been looked through.
    bool hasListed() const { return m_hasListed; }
    /// Oldest first.
    const QList<StudiedGame>& games() const { return m_games; }
    /// Those that have been reviewed, of that mode or of all.
    QList<StudiedGame> reviewedGames(std::optional<ModeId> mode) const;
    /// The three that cost most in those games, the costliest first.
    static QList<HabitReport> costliestHabits(const QList<StudiedGame>& reviewed);
    /// Whether imported matches are left out, because the player has not said which side is theirs.
    bool lacksOwnName() const { return m_lacksOwnName; }

    void begin() override;
    void leave(const Activity* next) override;

signals:
    void changed();

private:
    void listGames();
    void reviewNext();

    Profile& m_profile;
    QDate m_today;
    QList<StudiedGame> m_games;
    InsightCache::Insights m_insights;
    bool m_hasListed = false;
    bool m_lacksOwnName = false;
    BackgroundJob m_job;
};

} // namespace stackwell
