#include "home_activity.h"
#include "practice_activity.h"
#include "replay_activity.h"
#include "running_copy.h"
#include "scenario.h"
#include "suite.h"
#include "two_players.h"

#include <QDirIterator>
#include <QTest>

namespace stackwell {

/// A whole profile as version 1 wrote it. The figures here are those that version 1 gave.
class ReleasedProfileTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_sandbox = std::make_unique<Sandbox>();
        const StoragePaths paths = m_sandbox->paths();
        for (const auto& [name, folder] : {std::pair("config", paths.configFolder), {"data", paths.dataFolder}}) {
            const QDir from(samplePath("v1/profile/") + name);
            for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
                const QString file = files.next();
                writeBytes(folder + '/' + from.relativeFilePath(file), bytesOf(file));
            }
        }
    }

    void everyPreferenceIsRead()
    {
        Profile profile(m_sandbox->paths());
        const Preferences& preferences = profile.preferences;
        const IniContents stored = parseIni(bytesOf(samplePath("v1/profile/config/stackwell.ini")));
        int read = 0;
        const auto check = [&](const auto& preference) {
            const IniSection section = stored.sections.value(preference.section);
            if (section.contains(preference.name())) {
                QCOMPARE(preference.format(preferences.get(preference)), section[preference.name()].text());
                ++read;
            }
        };
        std::apply([&](const auto&... preference) { (check(preference), ...); }, pref::kAll);
        QCOMPARE(read, 41);

        // The WASD preset of that release had W for the hard drop.
        KeyBindings wasd(KeyPreset::Wasd);
        wasd.bind(Command::HardDrop, kKeysPerCommand, PhysicalKey::named("W").value());
        wasd.bind(Command::HardDrop, 0, PhysicalKey::named("W").value());
        QVERIFY(preferences.bindings() == wasd);
        QCOMPARE(preferences.padBindings().keysOf(Command::Hold), QList({PadButton::X, PadButton::RightShoulder}));
        QCOMPARE(TwoPlayerKeys(preferences).keyAt({Side::Left, Action::Hold}).value().name(), "Tab");
        QVERIFY(!TwoPlayerKeys(preferences).keyAt({Side::Right, Action::HalfTurn}));
        QCOMPARE(preferences.section("key_labels").value("semicolon"), "Ö");
        QCOMPARE(TableId(profile.choices.setupFor(ModeId::Classic)).text(), "classic_level-3_shapes-starter");
        QCOMPARE(profile.choices.customGames().first().name, "Narrow, but tall");
        QCOMPARE(profile.notices.unread(), QStringList());
    }

    void everyScoreHasItsReplay()
    {
        Profile profile(m_sandbox->paths());
        const ScoreBook& book = profile.scores.book();
        QVERIFY(book.totals() == Totals({11, 352, 129, 223144}));
        QCOMPARE(book.tables().size(), 11);
        for (const TableId& table : book.tables().keys()) {
            const ScoreEntry best = book.best(table).value();
            const Result<Timeline> replay = profile.replays.open(best.id);
            QVERIFY2(replay, qPrintable(table.text()));
            QCOMPARE(replay->lastGame().tally().score, best.score);
            QCOMPARE(TableId(replay->lastGame().setup()).text(), table.text());
            QVERIFY(TableOptions::of(replay->lastGame().setup()) == table.options());
        }
        QCOMPARE(profile.notices.unread(), QStringList());
    }

    void theVersusRoundPlaysWithGarbageBothWays()
    {
        RunningCopy copy(*m_sandbox);
        const Timeline timeline = *copy.profile.replays.open(GameId{0xb1});
        copy.open(std::make_unique<ReplayActivity>(copy.context, timeline));
        const auto& replay = copy.doing<ReplayActivity>();
        replay.well().seek(kLatestTime);
        const QString facts = "state time_ms pieces attack score";
        QCOMPARE(factsOf(replay.well().game(), facts), "state=won time_ms=17914 pieces=70 attack=52 score=18999");
        QCOMPARE(factsOf(replay.well(WellIndex::Second).game(), facts),
                 "state=lost time_ms=17914 pieces=59 attack=45 score=14804");
        QCOMPARE(replay.well(WellIndex::Second).game().handling().das, 90ms);

        QList<int> rowsSentBy{0, 0};
        for (const WellRecording& well : timeline.recording().wells) {
            for (const Record& record : well.records) {
                if (const auto* attack = std::get_if<Attack>(&record.what))
                    rowsSentBy[static_cast<int>(attack->sender)] += attack->rows;
            }
        }
        QCOMPARE(rowsSentBy, QList({36, 27}));
        QVERIFY(decodeRecording(encodeRecording(timeline.recording(), {}))->recording == timeline.recording());
    }

    void thePracticeSaveGoesOnWithItsUndo()
    {
        RunningCopy copy(*m_sandbox);
        QVERIFY(copy.continueGame(GameId{0x01c0997c7bc3746f}));
        QCOMPARE(factsOf(copy.model().game(), "hold next board"),
                 "hold=T next=LTSIZ board=...ZZ..J../IIIIZZ.JOO/TTTT..JJOO");
        copy.doing<PracticeActivity>().history().undo();
        QCOMPARE(factsOf(copy.model().game(), "hold next board"),
                 "hold=T next=OLTSI board=.......J../IIII...JOO/TTTT..JJOO");
    }

    /// One of them was left before its first piece, which would not be saved today.
    void savesAreGroupedAndAllStay()
    {
        RunningCopy copy(*m_sandbox);
        const QDir folder(m_sandbox->paths().savesFolder());
        const QStringList names = folder.entryList(QDir::Files);
        const QList<SavedEntry> entries = copy.doing<HomeActivity>().savedEntries();
        QCOMPARE(entries.size(), 2);
        QCOMPARE(entries[0].earlierPositions + entries[1].earlierPositions, 1);
        for (const RecordingSummary& game : copy.profile.savedGames())
            QVERIFY(copy.continueGame(game.id));
        QVERIFY(copy.leave());
        copy.saveNow();
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), names);
    }

    void recordsAndMissesMoveOutOfThePreferences()
    {
        for (int start = 0; start < 2; ++start) {
            Profile profile(m_sandbox->paths());
            checkProgress(profile);
        }
        const QByteArray preferences = bytesOf(m_sandbox->paths().preferencesFile());
        QVERIFY(!preferences.contains("versus_record") && !preferences.contains("misses_"));
        QVERIFY(preferences.contains("piece_ms=450"));
    }

    void aKillInTheMiddleOfThatMoveCountsNothingTwice()
    {
        const QByteArray before = bytesOf(m_sandbox->paths().preferencesFile());
        QVERIFY(!Profile(m_sandbox->paths()).flush());
        writeBytes(m_sandbox->paths().preferencesFile(), before);
        Profile profile(m_sandbox->paths());
        QVERIFY(!profile.flush());
        checkProgress(profile);
    }

    void theyStayInThePreferencesUntilTheyCanBeWritten()
    {
        QVERIFY(QDir().mkpath(m_sandbox->paths().progressFile()));
        {
            Profile profile(m_sandbox->paths());
            QVERIFY(profile.flush());
            checkProgress(profile);
        }
        QVERIFY(QDir().rmdir(m_sandbox->paths().progressFile()));
        Profile profile(m_sandbox->paths());
        checkProgress(profile);
    }

private:
    static void checkProgress(Profile& profile)
    {
        QVERIFY(profile.progress.versusRecord(1) == VersusRecord({3, 1}));
        QVERIFY(profile.progress.versusRecord(4) == VersusRecord({0, 2}));
        QCOMPARE(profile.progress.misses(setupFrom("").shapes), Counts({{"5_0_3", 2}}));
    }

    std::unique_ptr<Sandbox> m_sandbox;
};

REGISTER_SUITE(ReleasedProfileTest)

} // namespace stackwell

#include "released_profile_test.moc"
