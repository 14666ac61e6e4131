#include "cues.h"

#include "game_time.h"

#include <algorithm>
#include <array>
#include <vector>

namespace stackwell {

namespace {

// All effects use the C major pentatonic scale, whose notes clash neither with each other nor with the music.
constexpr Pitch kMiddleC{60};
constexpr std::array kScaleSemitones{0, 2, 4, 7, 9};
constexpr int kOctaveSemitones = 12;
constexpr int kLongestComboHeard = 10;

Pitch scaleNote(int degree)
{
    const auto notes = static_cast<int>(kScaleSemitones.size());
    return kMiddleC + (degree / notes * kOctaveSemitones + kScaleSemitones.at(degree % notes));
}

/// Repeats the tone `first` at each of those degrees of the scale, `spacing` apart.
Tones runOf(Tone first, Seconds spacing, const std::vector<int>& degrees)
{
    Tones tones;
    for (const int degree : degrees) {
        first.pitch = scaleNote(degree);
        tones.push_back(first);
        first.delay += spacing;
    }
    return tones;
}

} // namespace

Tones tonesOf(Cue cue)
{
    using enum Timbre;
    switch (cue) {
    case Cue::Shift:
        return {{Pluck, Pitch{79}, 28ms, 0.11}};
    case Cue::Turn:
        return {{Pluck, Pitch{72}, 60ms, 0.17, {}, 4}};
    case Cue::SoftDrop:
        return {{Pure, Pitch{67}, 22ms, 0.06}};
    case Cue::Hold:
        return runOf({Pluck, {}, 90ms, 0.17}, 45ms, {5, 3});
    case Cue::Lock:
        return {{Pluck, Pitch{55}, 80ms, 0.26, {}, -2}, {Breath, Pitch{88}, 25ms, 0.2}};
    case Cue::HardDrop:
        return {{Pluck, Pitch{53}, 130ms, 0.42, {}, -14}, {Breath, Pitch{96}, 60ms, 0.3, {}, -18}};
    case Cue::SpinTurn:
        return {{Bell, Pitch{72}, 160ms, 0.16, {}, 12}, {Bell, Pitch{91}, 260ms, 0.1, 70ms}};
    case Cue::Spin:
        return runOf({Bell, {}, 750ms, 0.1}, 12ms, {4, 6, 7, 9});
    case Cue::Quad:
        return runOf({Pluck, {}, 800ms, 0.13}, 8ms, {0, 3, 5, 7});
    case Cue::Sent:
        return {{Breath, Pitch{76}, 300ms, 0.45, 30ms, 26}, {Pure, Pitch{67}, 280ms, 0.1, 30ms, 19}};
    case Cue::Cancelled:
        return {{Bell, Pitch{93}, 90ms, 0.16, 60ms},
                {Bell, Pitch{86}, 200ms, 0.16, 130ms, -7},
                {Breath, Pitch{100}, 90ms, 0.3, 60ms}};
    case Cue::Record:
        return runOf({Bell, {}, 800ms, 0.13, 650ms}, 85ms, {8, 10, 12, 13, 12, 15, 17});
    case Cue::PerfectClear:
        return runOf({Bell, {}, 600ms, 0.14, 220ms}, 70ms, {5, 7, 8, 10, 12, 13, 15});
    case Cue::LevelUp:
        return runOf({Pluck, {}, 320ms, 0.24, 260ms}, 90ms, {3, 5, 7, 10});
    case Cue::Danger:
        return {{Bell, Pitch{57}, 200ms, 0.22, 80ms, -1}, {Bell, Pitch{57}, 260ms, 0.22, 280ms, -1}};
    case Cue::Attacked:
        return {{Bell, Pitch{45}, 220ms, 0.26, {}, 5}, {Breath, Pitch{72}, 180ms, 0.4}};
    case Cue::Count:
        return {{Pluck, Pitch{67}, 180ms, 0.26}};
    case Cue::Go:
        return {{Pluck, Pitch{72}, 380ms, 0.22}, {Pluck, Pitch{79}, 380ms, 0.18}};
    case Cue::Lost:
        return runOf({Pluck, {}, 650ms, 0.26, 120ms}, 170ms, {7, 5, 4, 2, 1, 0});
    case Cue::Won:
        break;
    }
    Tones fanfare = runOf({Bell, {}, 420ms, 0.18, 250ms}, 110ms, {3, 5, 7, 8});
    std::ranges::copy(runOf({Bell, {}, 1300ms, 0.12, 750ms}, 15ms, {5, 7, 8, 10}), std::back_inserter(fanfare));
    return fanfare;
}

Tones tonesOfClear(int rows, int combo)
{
    const int lowest = 3 + std::clamp(combo, 0, kLongestComboHeard);
    std::vector<int> degrees;
    for (int row = 0; row <= rows; ++row)
        degrees.push_back(lowest + row);
    Tones tones = runOf({Timbre::Bell, {}, 240ms + rows * 50ms, 0.19}, 42ms, degrees);
    if (rows >= 4)
        tones.push_back({Timbre::Pluck, Pitch{48}, 520ms, 0.26});
    return tones;
}

} // namespace stackwell
