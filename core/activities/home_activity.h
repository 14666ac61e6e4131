#pragma once

#include "activity.h"

#include <QList>

namespace stackwell {

/// One entry under Continue.
struct SavedEntry {
    RecordingSummary game;
    /// Practice is one entry: its latest position, and the number of the others.
    qsizetype earlierPositions = 0;
};

/// Choosing what to play.
class HomeActivity : public Activity {
    Q_OBJECT

public:
    explicit HomeActivity(const ActivityContext& context);

    /// Latest first.
    QList<SavedEntry> savedEntries() const;
    /// The saved game as it stands, for a picture. Nothing if it is unreadable, or too long to play through at once.
    std::optional<Game> gameOf(const RecordingSummary& saved) const;
    void discard(GameId id) const { m_profile.saves.discard(id); }

private:
    Profile& m_profile;
};

} // namespace stackwell
