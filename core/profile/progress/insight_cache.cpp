#include "insight_cache.h"

#include "recording_format.h"
#include "safe_files.h"
#include "text_input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stackwell {

namespace {

constexpr qint64 kMaxInsightCacheBytes = 4LL * 1024 * 1024;

QJsonDocument readInsightJson(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, kMaxInsightCacheBytes);
    return bytes ? QJsonDocument::fromJson(*bytes) : QJsonDocument();
}

/// Keeps a number that someone has typed in from upsetting the sums.
float boundedIn(const QJsonValue& value, double most)
{
    return static_cast<float>(std::clamp(value.toDouble(), 0.0, most));
}

} // namespace

InsightCache::Insights InsightCache::read() const
{
    constexpr double kHighestCost = 1e6;
    const QJsonDocument json = readInsightJson(m_path);
    Insights insights;
    for (const auto value : json[u"version"].toInt() == kReviewVersion ? json[u"games"].toArray() : QJsonArray()) {
        const QJsonObject game = value.toObject();
        const std::optional<GameId> id = parseGameId(game[u"id"].toString());
        const QJsonArray habits = game[u"habits"].toArray();
        if (!id || habits.size() != kHabitCount || !game[u"accuracy"].isDouble())
            continue;
        GameInsight& insight = insights[{*id, static_cast<WellIndex>(game[u"well"].toInt())}];
        insight.accuracy = boundedIn(game[u"accuracy"], 1);
        for (int index = 0; GameInsight::HabitRecord & record : insight.habits) {
            const QJsonArray numbers = habits[index++].toArray();
            record = {boundedIn(numbers.at(0), kHighestCost), static_cast<int>(boundedIn(numbers.at(1), kHighestCost)),
                      boundedIn(numbers.at(2), kHighestCost), std::max(0, numbers.at(3).toInt())};
        }
    }
    return insights;
}

void InsightCache::write(const Insights& insights) const
{
    if (readInsightJson(m_path)[u"version"].toInt() > kReviewVersion)
        return;
    QJsonArray games;
    for (const auto& [key, insight] : insights) {
        QJsonArray habits;
        for (const GameInsight::HabitRecord& record : insight.habits)
            habits.append(QJsonArray{record.cost, record.count, record.worstCost, record.worstMove});
        games.append(QJsonObject{{u"id"_s, formatGameId(key.first)},
                                 {u"well"_s, static_cast<int>(key.second)},
                                 {u"accuracy"_s, insight.accuracy},
                                 {u"habits"_s, habits}});
    }
    const QJsonDocument json({{u"version"_s, kReviewVersion}, {u"games"_s, games}});
    static_cast<void>(writeAtomically(m_path, json.toJson(QJsonDocument::Compact)));
}

} // namespace stackwell
