#pragma once

#include "game.h"
#include "recording.h"
#include "result.h"
#include "solution.h"

#include <variant>
#include <vector>

namespace stackwell {

struct Tap {
    Action action;
};

struct Press {
    Action action;
};

struct Release {
    Action action;
};

struct Wait {
    Duration duration;
};

/// The words of --keys, such as "cw +left 500ms -left drop".
using KeyScript = std::vector<std::variant<Tap, Press, Release, Wait>>;

Result<KeyScript> parseKeyScript(const QString& text);
/// The words that play the solution, with --arr 0 and --sdf instant.
QString keyWordsFor(const Solution& solution);

/// Runs the script from the game's current time, or from time 0 if it has not begun. Returns the key changes that the
/// game accepted.
std::vector<Record> runKeyScript(const KeyScript& script, Game& game);

} // namespace stackwell
