#pragma once

#include "game_insight.h"
#include "recording.h"

#include <QString>

#include <map>

namespace stackwell {

/// Keeps what reviews have found, so that no game need be reviewed twice. All of it can be worked out again from the
/// replays, so a file that cannot be read or written costs only time. Any thread may use it.
class InsightCache {
public:
    using Insights = std::map<std::pair<GameId, WellIndex>, GameInsight>;

    explicit InsightCache(QString path)
        : m_path(std::move(path))
    {
    }

    Insights read() const;
    void write(const Insights& insights) const;

private:
    QString m_path;
};

} // namespace stackwell
