#pragma once

#include "rulebook.h"
#include "tone.h"

namespace stackwell {

enum class Tune : std::uint8_t { Calm, Fast, OldSchool };

/// Every tune loops after this many bars.
constexpr int kBarsInMusic = 48;

Tune tuneOf(const Rulebook& rulebook);
Seconds barLengthOf(Tune tune);
/// Its tones may ring on into the next bar.
Tones musicOfBar(Tune tune, int bar);

} // namespace stackwell
