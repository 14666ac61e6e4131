#pragma once

#include "physical_key.h"

#include <QString>

namespace stackwell {

/// The character that the player's layout has at that position; empty where the platform cannot be asked.
QString characterInLayout(const PhysicalKey& key);

/// Tells the window system that the player is there. Does nothing where it cannot be told.
void resetIdleTime();

} // namespace stackwell
