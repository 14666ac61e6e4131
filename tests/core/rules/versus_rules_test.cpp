#include "attack_rules.h"
#include "match.h"
#include "recording_format.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <cmath>

namespace stackwell {

class VersusRulesTest : public QObject {
    Q_OBJECT

private slots:
    /// A clear is its rows, with `t` for a spin, `m` for a mini, `p` if it is perfect and `g` if it removes garbage.
    void aPresetPays_data()
    {
        QTest::addColumn<AttackPreset>("preset");
        QTest::addColumn<QString>("clears");
        QTest::addColumn<QString>("attacks");
        const auto row = [](const char* name, AttackPreset preset, const char* clears, const char* attacks) {
            QTest::newRow(name) << preset << clears << attacks;
        };
        using enum AttackPreset;
        row("standard adds its combo", Standard, "1 1 1 4 2t", "0 0 1 5 7");
        row("standard has one level", Standard, "4 0 4 0 4 0 4 0 4", "4 0 5 0 5 0 5 0 5");
        row("chain multiplies its combo", Chain, "1 1 1 1 4", "0 0 1 1 8");
        row("singles alone", Chain, "1 1 1 1 1 1 1", "0 0 1 1 1 1 2");
        row("chain rises", Chain, "4 0 4 0 4 0 4 0 2t", "4 0 5 0 5 0 6 0 6");
        row("an easy clear ends it", Chain, "4 0 4 0 2 0 4", "4 0 5 0 1 0 4");
        row("chain's perfect clear", Chain, "2p", "11");
        row("surge is not yet charged", Surge, "4 0 4 0 4 0 4 0 1", "4 0 5 0 5 0 5 0 0");
        row("surge is released", Surge, "1m 0 1m 0 1m 0 1m 0 1m 0 1", "0 0 1 0 1 0 1 0 1 0 4");
        row("surge pays for digging", Surge, "4g 0 2g", "5 0 1");
        row("a perfect clear keeps the chain", Surge, "4 0 2p 0 4", "4 0 7 0 5");
    }
    void aPresetPays()
    {
        QFETCH(const AttackPreset, preset);
        QFETCH(const QString, clears);
        Streaks streaks;
        QStringList attacks;
        for (const QString& word : clears.split(' ')) {
            const Spin mini = word.contains('m') ? Spin::Mini : Spin::None;
            const Clear clear{word.left(1).toInt(), word.contains('t') ? Spin::Full : mini, word.contains('p'),
                              word.contains('g')};
            attacks.append(QString::number(attackRules(preset).pay(clear, streaks).rows));
        }
        QTEST(attacks.join(' '), "attacks");
    }

    void theChainsIntegersAgreeWithItsFormula()
    {
        for (int chain = 1; chain < 100; ++chain) {
            for (int combo = 0; combo < 25; ++combo) {
                const double level = std::log1p(0.8 * chain);
                const double bonus = std::floor(1 + level) + (chain == 1 ? 0 : (1 + std::fmod(level, 1)) / 3);
                Streaks streaks{combo - 1, chain};
                QCOMPARE(attackRules(AttackPreset::Chain).pay({4}, streaks).rows,
                         static_cast<int>((4 + bonus) * (1 + 0.25 * combo)));
            }
        }
    }

    void onlySurgeHasSpinsOfOtherShapes_data()
    {
        beginScenarios();
        const QString slot = " queue=S sdf=instant board=XXXX..XXXX/XXX..XXXXX";
        const QString keys = "cw left +down 10ms -down cw drop";
        scenario("surge", "mode=practice attack=surge" + slot, keys, "rows=2 spin=mini");
        scenario("chain", "mode=practice attack=chain" + slot, keys, "rows=2 spin=none");
    }
    void onlySurgeHasSpinsOfOtherShapes() { checkScenario(); }

    void messinessMovesTheHole()
    {
        const auto movesOfHole = [](int percent) {
            Game game = newGame(QString("mode=versus queue=I messiness=%1").arg(percent));
            game.receive({8});
            press(game, "500ms drop");
            QStringList rows = factsOf(game, "board").split('/').mid(1);
            return std::unique(rows.begin(), rows.end()) - rows.begin() - 1;
        };
        QCOMPARE(movesOfHole(0), 0);
        QCOMPARE(movesOfHole(100), 7);
    }

    void gravityRisesALevelEachPeriodUpToTheLast()
    {
        const Game rising = newGame("mode=versus speed-up=10");
        const Game steady = newGame("mode=versus");
        QCOMPARE(rising.rulebook().fallInterval(1, 9s), steady.rulebook().fallInterval(1, 1h));
        QCOMPARE(rising.rulebook().fallInterval(1, 25s), steady.rulebook().fallInterval(3, 0s));
        QCOMPARE(rising.rulebook().fallInterval(1, 9h), steady.rulebook().fallInterval(20, 0s));
    }

    void aHandicapScalesAttackAndKeepsTheFractions()
    {
        Match match({0, 0}, 1, {50, 150});
        std::array<int, 2> received{};
        for (int second = 1; second <= 4; ++second) {
            Lock lock;
            lock.time = std::chrono::seconds(second);
            lock.sent = 1;
            for (const WellIndex well : match.wells())
                match.reportLock(well, lock);
            for (const Delivery& delivery : match.settle(lock.time))
                received.at(indexOf(delivery.receiver)) += std::get<Attack>(delivery.event).rows;
        }
        QCOMPARE(received, (std::array{6, 2}));
    }

    void onlyAReplayWithOtherRulesShutsOutOlderVersions()
    {
        for (const QString words : {"", "attack=surge", "messiness=30", "speed-up=20", "handicap=50,100"}) {
            const Game game = newGame("mode=versus " + words);
            const QByteArray file = encodeRecording(soloRecording({}, game.setup(), {}, {closingRecord(game)}), {});
            QCOMPARE(file.contains("versus-rules"), !words.isEmpty());
            QVERIFY(decodeRecording(file)->recording.setup.versus == game.setup().versus);
        }
    }
};

REGISTER_SUITE(VersusRulesTest)

} // namespace stackwell

#include "versus_rules_test.moc"
