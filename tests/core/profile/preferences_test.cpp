#include "key_bindings.h"
#include "physical_key.h"
#include "preference_list.h"
#include "preferences.h"
#include "profile.h"
#include "random.h"
#include "sandbox.h"
#include "scenario.h"
#include "shape_set_format.h"
#include "suite.h"
#include "text_input.h"

#include <QTest>

namespace stackwell {

class PreferencesTest : public QObject {
    Q_OBJECT

private slots:
    void version1Opens()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().preferencesFile(), bytesOf(samplePath("v1/stackwell.ini")));
        writeBytes(sandbox.paths().shapesFolder() + "/corners.shapes", bytesOf(samplePath("v1/corners.shapes")));
        const Profile profile(sandbox.paths());
        const Preferences& preferences = profile.preferences;
        QVERIFY(
            preferences.handling()
            == Handling({.das = 100ms, .arr = 0ms, .softDropFactor = SoftDropFactor::Instant, .initialHold = false}));
        QCOMPARE(preferences.playerName(), "Zoë");
        QCOMPARE(preferences.get(pref::kGhost), false);
        QCOMPARE(preferences.get(pref::kPreviews), 3);
        QCOMPARE(preferences.get(pref::kStartCountdown), StartCountdown::Always);
        QCOMPARE(namesOf(preferences.bindings(), Command::HardDrop), "Space Return");
        QCOMPARE(fieldsOf(profile.choices.setupFor(preferences.get(pref::kLastMode))),
                 fieldsFrom("mode=sprint goal=20 kicks=srs+"));
        QCOMPARE(profile.choices.customGames().first().fields, fieldsFrom("mode=custom size=6x16 no-hold"));
        QCOMPARE(formatShapeSet(profile.shapes.sets().last().set).toUtf8(), bytesOf(samplePath("v1/corners.shapes")));
        QCOMPARE(profile.notices.unread(), QStringList());
    }

    void noCharacterKeepsPreferencesFromBeingSaved()
    {
        const Sandbox sandbox;
        const QList<char16_t> units{0,   1,    '\n', '\r', ' ',    '"',    ',',    ';',    '@',    '\\',   'x',
                                    'a', 0x7f, 0x85, 0xa0, 0x2028, 0x3000, 0xd83d, 0xde00, 0xfeff, 0xfffe, 0xffff};
        Random random(Seed{1});
        for (int trial = 0; trial < 10; ++trial) {
            QMap<QString, QString> odd;
            for (int key = 0; key < 200; ++key) {
                for (int length = 1 + random.below(4); length > 0; --length)
                    odd[QString::number(key)] += QChar(units[random.below(units.size())]);
            }
            {
                Profile profile(sandbox.paths());
                profile.preferences.setSection("key_labels", odd);
                profile.preferences.set(pref::kDas, trial);
            }
            const Profile later(sandbox.paths());
            QCOMPARE(later.preferences.get(pref::kDas), trial);
            const QMap<QString, QString> read = later.preferences.section("key_labels");
            for (const QString& key : odd.keys())
                QCOMPARE(read[key], storableText(odd[key]));
        }
    }

    void aChangeSaysWhichPreferenceItIs()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        Preferences& preferences = profile.preferences;
        QString heard;
        preferences.onChange({pref::kGhost, pref::kDas}, this, [&] { heard += 'p'; });
        preferences.onChange({pref::section::kKeys}, this, [&] { heard += 's'; });
        preferences.set(pref::kGrid, false);
        preferences.set(pref::kLeftPlayer.das, 50);
        preferences.set(pref::kGhost, false);
        preferences.set(pref::kGhost, false);
        preferences.setBindings(KeyBindings(KeyPreset::Wasd));
        preferences.set(pref::kDas, 50);
        preferences.setSection("handling", {});
        QCOMPARE(heard, "pspp");
    }

    void oneBadValueFallsBackAlone()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().preferencesFile(), "[handling]\ndas=-5\narr=10\n[keys]\nhold=Nonsense\nleft=J");
        const Profile profile(sandbox.paths());
        QCOMPARE(profile.preferences.get(pref::kDas), 167);
        QCOMPARE(profile.preferences.get(pref::kArr), 10);
        QCOMPARE(namesOf(profile.preferences.bindings(), Command::Hold), "C LeftShift RightShift");
        QCOMPARE(namesOf(profile.preferences.bindings(), Command::Left), "J");
        QCOMPARE(profile.notices.unread().size(), 1);
        QVERIFY(profile.notices.unread().first().contains("line 2: das must be"));
    }

    void twoCopiesKeepEachOthersChanges()
    {
        const Sandbox sandbox;
        {
            Profile first(sandbox.paths());
            Profile second(sandbox.paths());
            first.preferences.set(pref::kDas, 90);
            second.preferences.set(pref::kArr, 5);
        }
        QVERIFY(Profile(sandbox.paths()).preferences.handling() == Handling({.das = 90ms, .arr = 5ms}));
    }

    void twoCopiesKeepEachOthersChangesToOneSection()
    {
        const Sandbox sandbox;
        Profile(sandbox.paths()).preferences.setSection("mode_sprint", {{"goal", "20"}});
        {
            Profile first(sandbox.paths());
            Profile second(sandbox.paths());
            first.preferences.setSection("mode_sprint", {{"goal", "100"}});
            first.preferences.flush();
            second.preferences.setSection("mode_sprint", {{"goal", "20"}, {"shapes", "starter"}});
        }
        QCOMPARE(Profile(sandbox.paths()).preferences.section("mode_sprint"), fieldsFrom("goal=100 shapes=starter"));
    }

    void bindingsStayReadableAndComeBack()
    {
        const Sandbox sandbox;
        KeyBindings bindings(KeyPreset::LeftHanded);
        bindings.bind(Command::HardDrop, 1, PhysicalKey::atCode(KeyCodeSet::Evdev, 51));
        bindings.unbind(Command::Restart, bindings.keysOf(Command::Restart).first());
        Profile(sandbox.paths()).preferences.setBindings(bindings);
        QVERIFY(bytesOf(sandbox.paths().preferencesFile()).contains("hard_drop=Space, Comma"));
        QVERIFY(Profile(sandbox.paths()).preferences.bindings() == bindings);
    }

    void noKeyHasTwoCommands()
    {
        QList<Error> problems;
        QList<KeyBindings> all(1);
        all.first().read(parseIni("left=X\nright=X, D").sections["general"], problems);
        QCOMPARE(problems.size(), 1);
        for (const KeyPreset preset : kKeyPresets)
            all.append(KeyBindings(preset));
        for (const KeyBindings& bindings : all) {
            for (const Command command : bindableCommands()) {
                QVERIFY(!bindings.keysOf(command).isEmpty());
                for (const PhysicalKey& key : bindings.keysOf(command))
                    QCOMPARE(bindings.commandOf(key), command);
            }
        }
    }

    void aChoiceThatNoLongerFitsIsLeftOut()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        profile.choices.remember(ModeId::Marathon, fieldsFrom("level=4 shapes=deleted.shapes"));
        QCOMPARE(profile.choices.fieldsFor(ModeId::Marathon), fieldsFrom("mode=marathon level=4"));
    }

private:
    static QString namesOf(const KeyBindings& bindings, Command command)
    {
        QStringList names;
        for (const PhysicalKey& key : bindings.keysOf(command))
            names.append(key.name());
        return names.join(' ');
    }
};

REGISTER_SUITE(PreferencesTest)

} // namespace stackwell

#include "preferences_test.moc"
