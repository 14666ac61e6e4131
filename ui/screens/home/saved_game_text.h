#pragma once

#include "game_card.h"
#include "game_choices.h"
#include "home_activity.h"

namespace stackwell {

/// What the card of a saved game, a saved match or Practice says.
CardText savedGameText(const SavedEntry& entry, const GameChoices& choices);

} // namespace stackwell
