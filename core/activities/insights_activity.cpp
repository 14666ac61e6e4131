#include "insights_activity.h"

#include "bundled_shapes.h"
#include "opener_book_format.h"
#include "profile.h"
#include "replay_activity.h"
#include "replay_file.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr qsizetype kMostGamesStudied = 200;
/// A shorter game says little, and a longer one would hold up the others.
constexpr Range kPiecesOfStudiedGame{20, 5000};
constexpr qsizetype kHabitsReported = 3;
constexpr qsizetype kExamplesOfHabit = 3;

std::optional<WellIndex> ownWellIn(const RecordingSummary& game, const Preferences& preferences)
{
    const Player& first = game.wells.front().player;
    if (!first.playedIn) {
        const auto people = std::ranges::count(game.wells, PlayerKind::Person,
                                               [](const WellSummary& well) { return well.player.kind; });
        return people == 1 && first.kind == PlayerKind::Person ? std::optional(WellIndex::First) : std::nullopt;
    }
    for (const WellIndex well : wellIndices(game.wells.size())) {
        if (isOwnName(game.wells[indexOf(well)].player, preferences))
            return well;
    }
    return game.wells.size() == 1 && mayBeOwn(first, preferences) ? std::optional(WellIndex::First) : std::nullopt;
}

struct GameStudy {
    GameInsight insight;
    std::vector<MistakePuzzle> puzzles;
};

std::optional<GameStudy> studyFile(const QString& path, WellIndex well, std::size_t previews,
                                   const StopRequest& shouldStop)
{
    const ReplayReading reading{[&](double /*share*/) { return !shouldStop(); }, true};
    const Result<RecordedRounds> game = readRounds(path, reading);
    if (!game || indexOf(well) >= game->rounds.front().wells.size())
        return std::nullopt;
    const Result<Timeline> timeline = playThrough(game->rounds.front().only(well), path, reading);
    const std::optional<Review> review = timeline
        ? reviewGame(*timeline, {.book = &bundledOpenerBook(), .previews = previews, .shouldStop = shouldStop})
        : std::nullopt;
    return review
        ? std::optional(GameStudy{GameInsight::of(*review), puzzlesFrom(*review, *timeline, previews, tetrominoes())})
        : std::nullopt;
}

} // namespace

QList<StudiedGame> InsightsActivity::reviewedGames(std::optional<ModeId> mode) const
{
    QList<StudiedGame> games = m_games;
    games.removeIf([&](const StudiedGame& game) { return !game.insight || (mode && game.summary.setup.mode != mode); });
    return games;
}

QList<HabitReport> InsightsActivity::costliestHabits(const QList<StudiedGame>& reviewed)
{
    QList<HabitReport> reports;

    for (std::size_t index = 0; index < kHabitCount; ++index) {
        HabitReport report{static_cast<Habit>(index)};
        int count = 0;
        int pieces = 0;
        for (const StudiedGame& game : reviewed) {
            const GameInsight::HabitRecord& record = game.insight.value()[report.habit];
            report.cost += record.cost;
            count += record.count;
            pieces += game.pieces();
            // The latest come first, so that they win a tie.
            if (record.count > 0)
                report.examples.prepend(game);
        }
        if (count == 0)
            continue;

        report.timesPer100Pieces = 100.0F * static_cast<float>(count) / static_cast<float>(pieces);
        std::ranges::stable_sort(report.examples, std::greater(),
                                 [&](const StudiedGame& game) { return game.insight.value()[report.habit].worstCost; });
        report.examples = report.examples.mid(0, kExamplesOfHabit);
        reports.append(report);
    }

    std::ranges::stable_sort(reports, std::greater(), &HabitReport::cost);
    return reports.mid(0, kHabitsReported);
}

void InsightsActivity::begin()
{
    m_insights = m_profile.insights.read();
    for (ReplayLibrary* library : {&m_profile.replays, &m_profile.imports}) {
        connect(library, &ReplayLibrary::changed, this, &InsightsActivity::listGames);
        library->refresh();
    }
}

void InsightsActivity::leave(const Activity* /*next*/)
{
    m_profile.replays.disconnect(this);
    m_profile.imports.disconnect(this);
    m_job.cancel();
}

void InsightsActivity::listGames()
{
    if (!m_profile.replays.entries() || !m_profile.imports.entries())
        return;
    m_games.clear();
    m_lacksOwnName = false;
    for (const ReplayLibrary* library : {&m_profile.replays, &m_profile.imports}) {
        for (const ReplayEntry& entry : library->entries().value()) {
            const RecordingSummary& game = entry.summary;
            const std::optional<WellIndex> well = ownWellIn(game, m_profile.preferences);
            m_lacksOwnName = m_lacksOwnName
                || (!well && game.wells.front().player.playedIn
                    && m_profile.preferences.get(pref::kNameInImports).isEmpty());
            if (!well || mode(game.setup.mode).isPractice)
                continue;
            if (const WellSummary& own = game.wells[indexOf(*well)];
                kPiecesOfStudiedGame.contains(own.result.pieces) && own.time > 0s && !own.player.isUnverified())
                m_games.append({library, game, *well});
        }
    }
    std::ranges::stable_sort(m_games, {}, [](const StudiedGame& game) {
        return std::pair(game.summary.written, game.summary.match ? game.summary.match->number : 0);
    });
    m_games = m_games.last(std::min(m_games.size(), kMostGamesStudied));

    const InsightCache::Insights known = std::exchange(m_insights, {});
    for (StudiedGame& game : m_games) {
        if (const auto found = known.find({game.summary.id, game.well}); found != known.end())
            game.insight = m_insights.insert(*found).first->second;
    }
    m_hasListed = true;
    reviewNext();
}

void InsightsActivity::reviewNext()
{
    emit changed();
    const auto next =
        std::find_if(m_games.crbegin(), m_games.crend(), [](const StudiedGame& game) { return !game.insight; });
    if (next == m_games.crend())
        return m_job.cancel();
    const std::pair key(next->summary.id, next->well);
    m_job.run(
        [key, path = next->library->pathOf(key.first), previews = m_profile.preferences.get(pref::kPreviews),
         cache = m_profile.insights, known = m_insights](const StopRequest& shouldStop) {
            std::optional<GameStudy> study = studyFile(path, key.second, previews, shouldStop);
            if (study) {
                InsightCache::Insights all = known;
                all[key] = study->insight;
                cache.write(all);
            }
            return study;
        },
        [this, key, index = m_games.crend() - next - 1](const std::optional<GameStudy>& study) {
            if (study) {
                m_games[index].insight = m_insights[key] = study->insight;
                m_profile.mistakes.add(study->puzzles, m_today);
            } else {
                m_games.remove(index);
            }
            reviewNext();
        });
}

} // namespace stackwell
