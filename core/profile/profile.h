#pragma once

#include "game_choices.h"
#include "high_scores.h"
#include "insight_cache.h"
#include "learning_record.h"
#include "mistakes.h"
#include "pack_format.h"
#include "play_style.h"
#include "progress.h"
#include "replay_library.h"
#include "saved_games.h"
#include "storage_paths.h"
#include "style_library.h"
#include "text_library.h"

#include <QList>

namespace stackwell {

/// Everything that is stored for one player.
struct Profile {
    explicit Profile(const StoragePaths& paths);
    ~Profile(); // NOLINT(bugprone-exception-escape): see the definition.

    /// Adds the replay, and deletes old ones that are no longer worth keeping.
    void keepReplay(PackedRecording recording);
    /// The games that can be continued, latest first.
    QList<RecordingSummary> savedGames();
    /// Those among them that are Practice.
    QList<RecordingSummary> practicePositions();
    /// Returns when all is on the disk. It gives the error if a score or other progress could not be written.
    Failure flush();

    Notices notices;
    Preferences preferences;
    HighScores scores;
    Progress progress;
    LearningRecord learning;
    Mistakes mistakes;
    SavedGames saves;
    ReplayLibrary replays;
    ReplayLibrary imports; ///< Games from elsewhere. They are never pruned.
    InsightCache insights;
    ShapeLibrary shapes;
    StyleLibrary styles;
    TextLibrary<Pack> packs;
    TextLibrary<OpenerBook> openers;
    GameChoices choices;
    PlayStyle playStyle;
};

} // namespace stackwell
