#include "music.h"

#include <array>
#include <optional>
#include <string_view>

namespace stackwell {

namespace {

constexpr int kEighthsPerBar = 8;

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

constexpr std::array<Bar, 16> kFastVerse{{
    {45, {57, 60, 64}, "a.aC.a.g"},
    {45, {57, 60, 64}, "a..e.g.a"},
    {41, {57, 60, 65}, "C.CD.C.a"},
    {43, {55, 59, 62}, "D..g.a.g"},
    {45, {57, 60, 64}, "a.aC.a.g"},
    {48, {55, 60, 64}, "E..D.C.D"},
    {41, {57, 60, 65}, "C.a.C.a."},
    {43, {55, 59, 62}, "g.deg.D."},
    {50, {57, 62, 65}, "D..D..C."},
    {45, {57, 60, 64}, "E..a..C."},
    {41, {57, 60, 65}, "a..C..D."},
    {48, {55, 60, 64}, "E.DC.g.."},
    {50, {57, 62, 65}, "D..a..D."},
    {41, {57, 60, 65}, "C..a..C."},
    {43, {55, 59, 62}, "D.g.D.g."},
    {40, {55, 59, 64}, "EDgEDgeg"},
}};

constexpr std::array<Bar, 16> kOldSchoolVerse{{
    {48, {60, 64, 67}, "c.egC.g."},
    {45, {57, 60, 64}, "agega.e."},
    {41, {57, 60, 65}, "a.C.DCa."},
    {43, {55, 59, 62}, "g.d.g..."},
    {48, {60, 64, 67}, "c.egC.E."},
    {45, {57, 60, 64}, "DCaCE.a."},
    {43, {55, 59, 62}, "D.g.age."},
    {48, {60, 64, 67}, "c.e.c..."},
    {41, {57, 60, 65}, "aa.aC.a."},
    {48, {60, 64, 67}, "gg.gC.g."},
    {50, {57, 62, 65}, "d.a.D.a."},
    {43, {55, 59, 62}, "gagdg..."},
    {41, {57, 60, 65}, "aa.aC.D."},
    {48, {60, 64, 67}, "E.C.g.e."},
    {43, {55, 59, 62}, "degaD.g."},
    {48, {60, 64, 67}, "C.g.C..."},
}};

/// Which note of the chord each eighth picks.
constexpr std::array<std::size_t, kEighthsPerBar> kBrokenChord{0, 2, 1, 2, 0, 1, 2, 1};

constexpr std::string_view kMelodyLetters = "cdegaCDE";
constexpr std::array kMelodyPitches{72, 74, 76, 79, 81, 84, 86, 88};

std::optional<Pitch> melodyAt(const Bar& notes, int eighth)
{
    const std::size_t letter = kMelodyLetters.find(notes.melody.at(eighth));
    return letter == std::string_view::npos ? std::nullopt : std::optional(Pitch{kMelodyPitches.at(letter)});
}

/// A drum on every beat under a bass that leaps in octaves. The middle round leaves the tune to broken chords.
Tones fastBar(const Bar& notes, std::size_t round, Seconds step)
{
    Tones tones;
    for (const int note : notes.chord)
        tones.push_back({Timbre::Pad, Pitch{note}, 9 * step, 0.03});
    for (int eighth = 0; eighth < kEighthsPerBar; ++eighth) {
        const Seconds at = eighth * step;
        const bool isBeat = eighth % 2 == 0;
        tones.push_back({Timbre::Pluck, Pitch{notes.bass + (isBeat ? 0 : 12)}, 1.1 * step, 0.15, at});
        tones.push_back(isBeat ? Tone{Timbre::Pure, Pitch{52}, 110ms, 0.2, at, -22}
                               : Tone{Timbre::Breath, Pitch{118}, 40ms, 0.05, at});
        if (eighth % 4 == 2)
            tones.push_back({Timbre::Breath, Pitch{98}, 120ms, 0.13, at});
        if (round > 0)
            tones.push_back(
                {Timbre::Pluck, Pitch{notes.chord.at(kBrokenChord.at(eighth)) + 12}, step, 0.05, at + step / 2});
        if (const std::optional<Pitch> pitch = melodyAt(notes, eighth); pitch && round != 1)
            tones.push_back({Timbre::Bell, *pitch, 2.2 * step, 0.085, at});
    }
    return tones;
}

/// Three voices and noise, as an old console had. The middle round takes the tune an octave down.
Tones oldSchoolBar(const Bar& notes, std::size_t round, Seconds step)
{
    Tones tones;
    for (int eighth = 0; eighth < kEighthsPerBar; ++eighth) {
        const Seconds at = eighth * step;
        if (eighth % 2 == 0)
            tones.push_back({Timbre::Pure, Pitch{notes.bass + (eighth % 4 == 0 ? 0 : 7)}, 2.2 * step, 0.2, at});
        if (eighth % 2 == 1 || round == 2)
            tones.push_back({Timbre::Square, Pitch{notes.chord.at(kBrokenChord.at(eighth))}, step, 0.045, at});
        if (eighth % 4 == 2)
            tones.push_back({Timbre::Breath, Pitch{110}, 60ms, 0.07, at});
        if (const std::optional<Pitch> pitch = melodyAt(notes, eighth))
            tones.push_back({Timbre::Square, *pitch + (round == 1 ? -12 : 0), 2 * step, 0.09, at});
    }
    return tones;
}

/// The tune over held chords, then broken chords alone, then both.
Tones calmBar(const Bar& notes, std::size_t round, Seconds step)
{

    Tones tones{{Timbre::Pluck, Pitch{notes.bass}, 6 * step, 0.2},
                {Timbre::Pluck, Pitch{notes.bass}, 4 * step, 0.12, 5 * step}};
    for (const int note : notes.chord)
        tones.push_back({Timbre::Pad, Pitch{note}, 10 * step, 0.04});
    for (int eighth = 0; eighth < kEighthsPerBar; ++eighth) {
        if (round > 0)
            tones.push_back({Timbre::Pluck, Pitch{notes.chord.at(kBrokenChord.at(eighth))}, 2 * step,
                             eighth % 2 == 0 ? 0.09 : 0.06, eighth * step});
        const std::optional<Pitch> pitch = melodyAt(notes, eighth);
        if (round == 1 || !pitch)
            continue;
        // Each melody note gets a quiet echo, as a simple substitute for reverb.

        tones.push_back({Timbre::Pluck, *pitch, 4 * step, 0.12, eighth * step});
        tones.push_back({Timbre::Pure, *pitch, 4 * step, 0.025, (eighth + 1.5) * step});
    }
    return tones;
}

} // namespace

Tune tuneOf(const Rulebook& rulebook)
{
    if (rulebook.setup().rules != RuleSetId::Modern)
        return Tune::OldSchool;
    return rulebook.mode().racesTheClock() || rulebook.mode().hasRival ? Tune::Fast : Tune::Calm;
}

Seconds barLengthOf(Tune tune)
{
    // Four beats, at 80, 150 and 128 a minute.
    static constexpr std::array kLengths{Seconds(3), Seconds(1.6), Seconds(1.875)};
    return kLengths.at(static_cast<std::size_t>(tune));
}

Tones musicOfBar(Tune tune, int bar)
{
    // Each verse comes three times, played in another way each round.
    const std::size_t round = bar % kBarsInMusic / kVerse.size();
    const std::size_t place = bar % kVerse.size();
    const Seconds step = barLengthOf(tune) / kEighthsPerBar;
    if (tune == Tune::Calm)
        return calmBar(kVerse.at(place), round, step);
    return tune == Tune::Fast ? fastBar(kFastVerse.at(place), round, step)
                              : oldSchoolBar(kOldSchoolVerse.at(place), round, step);
}

} // namespace stackwell
