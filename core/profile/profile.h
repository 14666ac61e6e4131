#pragma once

#include "game_choices.h"
#include "high_scores.h"
#include "play_style.h"
#include "replay_library.h"
#include "saved_games.h"
#include "storage_paths.h"
#include "style_library.h"

namespace stackwell {

/// Everything that is stored for one player.
struct Profile {
    explicit Profile(const StoragePaths& paths)
        : preferences(paths.preferencesFile(), notices)
        , scores(paths.scoresFile(), notices)
        , saves(paths.savesFolder(), notices)
        , replays(paths.replaysFolder(), notices)
        , shapes(paths.shapesFolder(), notices)
        , styles(paths.stylesFolder(), notices)
        , choices(preferences, shapes)
        , playStyle(preferences)
    {
    }

    /// Keeps the replay, and lets the oldest go.
    void keepReplay(const Recording& recording);

    Notices notices;
    Preferences preferences;
    HighScores scores;
    SavedGames saves;
    ReplayLibrary replays;
    ShapeLibrary shapes;
    StyleLibrary styles;
    GameChoices choices;
    PlayStyle playStyle;
};

} // namespace stackwell
