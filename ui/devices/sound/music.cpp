#include "music.h"

#include <array>
#include <string_view>

namespace stackwell {

namespace {

constexpr int kEighthsPerBar = 8;
constexpr Seconds kEighth = kBarLength / kEighthsPerBar;

struct Bar {
    int bass;
    std::array<int, 3> chord;
    /// One character for each eighth: a note's letter (a capital is an octave higher), or a dot for a rest.
    std::string_view melody;
};

constexpr std::array<Bar, 16> kVerse{{
    {45, {60, 64, 67}, "e..ga..."},
    {41, {57, 60, 64}, "C..a.g.."},
    {48, {55, 62, 64}, "e.....de"},
    {43, {55, 59, 62}, "g..d...."},
    {45, {60, 64, 67}, "e..ga.C."},
    {41, {57, 60, 64}, "E..D.C.."},
    {50, {57, 60, 65}, "a...D..a"},
    {43, {55, 60, 62}, "g......."},
    {41, {57, 60, 67}, "..a.C.D."},
    {43, {59, 62, 64}, "E...D.g."},
    {40, {55, 59, 62}, "..g.a.D."},
    {45, {57, 60, 64}, "C...a..."},
    {50, {57, 60, 65}, "..d.e.a."},
    {41, {57, 60, 64}, "g..e.c.."},
    {43, {55, 60, 62}, "d...e.d."},
    {48, {55, 60, 64}, "c......."},
}};

/// Which note of the chord each eighth picks.
constexpr std::array<std::size_t, kEighthsPerBar> kBrokenChord{0, 2, 1, 2, 0, 1, 2, 1};

constexpr std::string_view kMelodyLetters = "cdegaCDE";
constexpr std::array kMelodyPitches{72, 74, 76, 79, 81, 84, 86, 88};

} // namespace

Tones musicOfBar(int bar)
{
    // The verse comes three times: the tune over held chords, then broken chords alone, then both.
    const std::size_t round = bar % kBarsInMusic / kVerse.size();
    const Bar& notes = kVerse.at(bar % kVerse.size());

    Tones tones{{Timbre::Pluck, Pitch{notes.bass}, 6 * kEighth, 0.2},
                {Timbre::Pluck, Pitch{notes.bass}, 4 * kEighth, 0.12, 5 * kEighth}};
    for (const int note : notes.chord)
        tones.push_back({Timbre::Pad, Pitch{note}, 1.25 * kBarLength, 0.04});
    for (int eighth = 0; eighth < kEighthsPerBar; ++eighth) {
        if (round > 0)
            tones.push_back({Timbre::Pluck, Pitch{notes.chord.at(kBrokenChord.at(eighth))}, 2 * kEighth,
                             eighth % 2 == 0 ? 0.09 : 0.06, eighth * kEighth});
        const std::size_t letter = kMelodyLetters.find(notes.melody.at(eighth));
        if (round == 1 || letter == std::string_view::npos)
            continue;
        // Each melody note gets a quiet echo, as a simple substitute for reverb.
        const Pitch pitch{kMelodyPitches.at(letter)};
        tones.push_back({Timbre::Pluck, pitch, 4 * kEighth, 0.12, eighth * kEighth});
        tones.push_back({Timbre::Pure, pitch, 4 * kEighth, 0.025, (eighth + 1.5) * kEighth});
    }
    return tones;
}

} // namespace stackwell
