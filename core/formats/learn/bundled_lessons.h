#pragma once

#include "pack_format.h"

namespace stackwell {

/// The chapters that come with the game, in English.
const QList<Pack>& bundledChapters();

/// A text of the bundled lessons or openers, in the player's language.
QString translatedTeaching(const QString& text);

} // namespace stackwell
