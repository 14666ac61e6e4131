#pragma once

#include "tone.h"

namespace stackwell {

/// Four beats, at 80 a minute.
constexpr Seconds kBarLength(3);
constexpr int kBarsInMusic = 48;

/// Returns one bar of the background music, which loops. Its tones may ring on into the next bar.
Tones musicOfBar(int bar);

} // namespace stackwell
