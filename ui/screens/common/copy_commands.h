#pragma once

#include "command_set.h"
#include "game_feed.h"
#include "timeline.h"

#include <functional>

namespace stackwell {

class Navigator;

/// A game on screen, as the Edit menu needs it for copying.
struct CopySource {
    const GameFeed& feed;
    std::function<Timeline()> timeline;
    /// Shows that the copy was made.
    std::function<void(const QString&)> confirm;
    std::function<bool()> mayCopy;
};

/// Copying the position or a run of moves as a fumen, and the board as an image.
CommandSet copyCommands(Navigator& navigator, const CopySource& source);

} // namespace stackwell
