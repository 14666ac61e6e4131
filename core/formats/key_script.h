#pragma once

#include "game.h"
#include "recording.h"
#include "result.h"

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

/// Goes on from the game's present, or from time 0 if it has not begun. Gives the keys that the game took.
std::vector<Record> runKeyScript(const KeyScript& script, Game& game);

} // namespace stackwell
