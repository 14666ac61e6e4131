#include "action.h"
#include "cues.h"
#include "game_feed.h"
#include "game_sounds.h"
#include "mixer.h"
#include "music.h"
#include "playback.h"
#include "preference_list.h"
#include "profile.h"
#include "running_copy.h"
#include "sandbox.h"
#include "scenario.h"
#include "sound.h"
#include "speaker.h"
#include "suite.h"
#include "tone.h"

#include <QObject>
#include <QTest>
#include <QTimer>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

using Samples = std::vector<std::int16_t>;

/// The left channel is 0.
Samples rendered(Mixer& mixer, Seconds length, std::size_t channel = 0)
{
    Samples both(static_cast<std::size_t>(length.count() * kSampleRateHz) * kChannelCount);
    mixer.render(both);
    Samples samples;
    for (std::size_t i = channel; i < both.size(); i += kChannelCount)
        samples.push_back(both[i]);
    return samples;
}

Samples rendered(const Tones& tones, Seconds length)
{
    Mixer mixer;
    mixer.add(tones);
    return rendered(mixer, length);
}

int peakOf(const Samples& samples)
{
    const auto [lowest, highest] = std::ranges::minmax(samples);
    return std::max<int>(-lowest, highest);
}

/// Takes 10 ms each time that it is asked.
struct CountingSpeaker : Speaker {
    std::optional<std::size_t> room() override
    {
        isOpen = isPluggedIn;
        return isOpen ? std::optional<std::size_t>(kChannelCount * kSampleRateHz / 100) : std::nullopt;
    }
    void write(std::span<const std::int16_t> samples) override
    {
        heard.insert(heard.end(), samples.begin(), samples.end());
    }
    void close() override { isOpen = false; }

    bool isPluggedIn = true;
    bool isOpen = false;
    Samples heard;
};

} // namespace

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundComesFromThePiecesColumn()
    {
        ManualClock clock;
        GameModel model(clock.clock());
        const GameSounds sounds(model);
        QList<int> pans;
        connect(&sounds, &GameSounds::sounded, this,
                [&](const Tones&, Pan pan) { pans.append(static_cast<int>(pan)); });
        model.start({}, setupFrom("queue=O"), {});
        for (int step = 0; step < 4; ++step) {
            clock.pass(50ms, model);
            model.tap(Action::Left);
        }
        QCOMPARE(pans, (QList{-25, -50, -75, -100}));

        Mixer forLeft;
        forLeft.add(tonesOf(Cue::Shift), Pan::Left);
        Mixer forRight = forLeft;
        QVERIFY(peakOf(rendered(forLeft, 50ms, 0)) > 1000);
        QCOMPARE(peakOf(rendered(forRight, 50ms, 1)), 0);
    }

    void everyCueIsAudibleShortAndEndsWithoutAClick()
    {
        for (int cue = 0; cue < kCueCount; ++cue) {
            Mixer mixer;
            mixer.add(tonesOf(static_cast<Cue>(cue)));
            Samples samples = rendered(mixer, 2200ms);
            QVERIFY(mixer.isSilent());
            QVERIFY(peakOf(samples) > 1000);
            QVERIFY(std::abs(samples.front()) < 300);
            while (samples.back() == 0)
                samples.pop_back();
            QVERIFY(peakOf({samples.end() - 10, samples.end()}) < 30);
        }
    }

    void aToneHasItsPitch()
    {
        const Samples samples = rendered({{Timbre::Pure, Pitch{69}, 2s, 0.5}}, 1s);
        int rises = 0;
        for (std::size_t i = 1; i < samples.size(); ++i)
            rises += samples[i - 1] <= 0 && samples[i] > 0 ? 1 : 0;
        QCOMPARE(rises, 440);
    }

    void soundsOverlap()
    {
        Mixer mixer;
        mixer.add(tonesOf(Cue::Hold));
        mixer.add(tonesOf(Cue::Turn));
        const Samples both = rendered(mixer, 200ms);
        const Samples hold = rendered(tonesOf(Cue::Hold), 200ms);
        const Samples turn = rendered(tonesOf(Cue::Turn), 200ms);
        for (std::size_t i = 0; i < both.size(); ++i)
            QVERIFY(std::abs(both[i] - hold[i] - turn[i]) <= 2);
    }

    void nothingClips()
    {
        Mixer mixer;
        mixer.setPlaysMusic(true);
        for (int i = 0; i < 100; ++i)
            mixer.add(tonesOf(Cue::HardDrop));
        const int peak = peakOf(rendered(mixer, 300ms));
        QVERIFY(peak > 28'000 && peak < 29'500);
    }

    void clearsRiseWithTheCombo()
    {
        for (int combo = 0; combo < 10; ++combo)
            QVERIFY(tonesOfClear(1, combo + 1).front().pitch > tonesOfClear(1, combo).front().pitch);
    }

    void musicHasItsOwnVolumeAndFadesOut()
    {
        for (const auto& [words, tune] :
             {std::pair("mode=zen", Tune::Calm), {"mode=sprint", Tune::Fast}, {"mode=retro", Tune::OldSchool}}) {
            QCOMPARE(tuneOf(Rulebook(setupFrom(words))), tune);
            for (int bar = 0; bar < kBarsInMusic; ++bar)
                QVERIFY(musicOfBar(tune, bar).size() > 5);
        }
        Mixer mixer;
        mixer.setVolumes({.effects = 0, .music = 1});
        mixer.add(tonesOf(Cue::HardDrop));
        QCOMPARE(peakOf(rendered(mixer, 200ms)), 0);
        mixer.setPlaysMusic(true);
        QVERIFY(peakOf(rendered(mixer, 500ms)) > 3000);
        mixer.setPlaysMusic(false);
        QVERIFY(peakOf(rendered(mixer, 200ms)) > 0);
        QVERIFY(mixer.isSilent());
    }

    void musicThatIsSwitchedOnPlaysASample()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        const Sound sound(profile.preferences);
        const auto* sample = sound.findChild<QTimer*>();
        QVERIFY(!sample->isActive());
        profile.preferences.set(pref::kMusic, true);
        QVERIFY(sample->isActive());
    }

    void theDeviceIsLetGoWhenSilent()
    {
        for (const bool expectsMore : {false, true}) {
            CountingSpeaker speaker;
            Playback playback(&speaker);
            playback.setExpectsMore(expectsMore);
            playback.play(tonesOf(Cue::Lock));
            int feeds = 0;
            for (; speaker.isOpen && feeds < 1000; ++feeds)
                playback.feed();
            QCOMPARE(feeds / 10, expectsMore ? 40 : 2);
            QVERIFY(!playback.findChild<QTimer*>()->isActive());
        }
    }

    void withoutADeviceNothingPilesUp()
    {
        CountingSpeaker speaker;
        speaker.isPluggedIn = false;
        Playback playback(&speaker);
        playback.play(tonesOf(Cue::Won));
        QVERIFY(!playback.findChild<QTimer*>()->isActive());
        speaker.isPluggedIn = true;
        for (int i = 0; i < 50; ++i)
            playback.feed();
        QCOMPARE(peakOf(speaker.heard), 0);
    }

    void aGameSoundsAsItGoes()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const GameSounds sounds(copy.model());
        std::vector<Tones> heard;
        connect(&sounds, &GameSounds::sounded, this, [&](const Tones& effect) { heard.push_back(effect); });
        const auto hears = [&](const std::vector<Tones>& wanted) { return std::exchange(heard, {}) == wanted; };

        copy.model().start({}, setupFrom("mode=sprint goal=1 queue=I board=XXX....XXX"), {.das = 50ms, .arr = 0ms},
                           kCountdownLength);
        QVERIFY(hears({tonesOf(Cue::Count)}));
        copy.pass(kCountdownLength);
        QVERIFY(hears({tonesOf(Cue::Go)}));
        copy.tap(Action::HardDrop);
        QVERIFY(hears({tonesOf(Cue::HardDrop), tonesOfClear(1, 0), tonesOf(Cue::PerfectClear), tonesOf(Cue::Won)}));

        copy.model().start({}, setupFrom("queue=OOO board=XXXXXXXXX.*15"), {.das = 50ms, .arr = 0ms});
        copy.model().setKey(Action::Left, KeyState::Pressed);
        copy.pass(100ms);
        QVERIFY(hears({tonesOf(Cue::Shift), tonesOf(Cue::Shift)}));
        copy.model().setKey(Action::Left, KeyState::Released);
        copy.tap(Action::HardDrop);
        QVERIFY(hears({tonesOf(Cue::HardDrop), tonesOf(Cue::Danger)}));
    }
};

REGISTER_SUITE(SoundTest)

} // namespace stackwell

#include "sound_test.moc"
