#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

namespace stackwell {

using Seconds = std::chrono::duration<double>;

enum class Timbre : std::uint8_t {
    Pure,  ///< A sine.
    Pluck, ///< Overtones that die away before the note does, as on a wooden bar.
    Bell,
    Pad,    ///< Swells and fades slowly.
    Square, ///< The hollow tone of an old console.
    Breath, ///< Noise, with nothing much above the pitch.
};

/// A MIDI note number: 69 is 440 Hz, and each step a semitone.
enum class Pitch : int {};

constexpr Pitch operator+(Pitch pitch, int semitones)
{
    return Pitch{static_cast<int>(pitch) + semitones};
}

/// One note for the synthesiser. Every sound of the game is a few of these.
struct Tone {
    Timbre timbre;
    Pitch pitch;
    Seconds length;
    double level; ///< Its peak, as a share of full scale.
    Seconds delay{};
    int glideSemitones = 0; ///< How far the pitch slides over the tone's whole length.

    bool operator==(const Tone&) const = default;
};

/// Where a sound comes from: -100 is all the way to the left, and 100 to the right.
enum class Pan : int { Left = -100, Center = 0, Right = 100 };

using Tones = std::vector<Tone>;

} // namespace stackwell
