#include "profile.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"
#include "two_players.h"

#include <QTest>

namespace stackwell {

class GameChoicesTest : public QObject {
    Q_OBJECT

private slots:
    void aBadValueIsNamedWithItsLine_data()
    {
        QTest::addColumn<QString>("quoted");
        for (const auto& [text, quoted] : {std::pair("[mode_marathon]\nsize=12*24", "12*24"),
                                           {"[mode_sprint]\ngoal=1,000", "goal"},
                                           {"[mode_marathon]\nlevel=25", "25"},
                                           {"[mode_zen]\nshapes=gone.shapes", "gone.shapes"},
                                           {"[mode_custom]\nno-hold=maybe", "maybe"},
                                           {"[left_player_keys]\nleft=Spacebar", "Spacebar"},
                                           {"[right_player_keys]\nhold=Shift", "one key"}})
            QTest::newRow(text) << quoted;
    }

    void aBadValueIsNamedWithItsLine()
    {
        QFETCH(const QString, quoted);
        const Sandbox sandbox;
        writeBytes(sandbox.paths().preferencesFile(), QTest::currentDataTag());
        const QString notice = Profile(sandbox.paths()).notices.unread().join('|');
        QVERIFY2(notice.contains(quoted) && notice.contains("line 2"), qPrintable(notice));
        QCOMPARE(Profile(sandbox.paths()).notices.unread(), QStringList());
    }

    void aNamedGameWithoutItsShapesIsKeptButNotPlayed()
    {
        const Sandbox sandbox;
        Profile profile(sandbox.paths());
        ShapeSet set = setupFrom("shapes=pentominoes").shapes;
        set.shapes.pop_back();
        QVERIFY(!profile.shapes.save("mine.shapes", set));
        QCOMPARE(profile.choices.nameOf(setupFrom("mode=custom")), "");
        profile.choices.saveCustomGame("Mine", {{"shapes", "mine.shapes"}});
        const Setup setup = *profile.choices.setupFrom(profile.choices.customGames().first().fields);
        QCOMPARE(profile.choices.nameOf(setup), "Mine");

        QVERIFY(!profile.shapes.remove("mine.shapes"));
        QVERIFY(profile.choices.customGames().first().problem);
        QVERIFY(profile.notices.unread().join('|').contains("“Mine” cannot be played"));
        QCOMPARE(profile.choices.nameOf(setupFrom("mode=custom")), "");
        QVERIFY(!profile.shapes.save("mine.shapes", set));
        QCOMPARE(profile.choices.nameOf(setup), "Mine");
    }

    void aMisspeltSettingIsNamedAndAStoredFinesseChoiceStands()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().preferencesFile(), "[game]\nfinesse=Yes\n[mode_zen]\nsise=8x10\n");
        const Profile profile(sandbox.paths());
        QVERIFY(profile.notices.unread().value(0).contains("sise"));
        QCOMPARE(profile.preferences.get(pref::kFinesse), FinesseDisplay::Always);
    }

    void twoPlayersKeysTakeTheUsualSpellings()
    {
        const Sandbox sandbox;
        writeBytes(sandbox.paths().preferencesFile(), "[left_player_keys]\nhold=left control\nleft=\n");
        const TwoPlayerKeys keys(Profile(sandbox.paths()).preferences);
        QCOMPARE(keys.keyAt({Side::Left, Action::Hold}).value().name(), "LeftCtrl");
        QVERIFY(!keys.keyAt({Side::Left, Action::Left}));
    }
};

REGISTER_SUITE(GameChoicesTest)

} // namespace stackwell

#include "game_choices_test.moc"
