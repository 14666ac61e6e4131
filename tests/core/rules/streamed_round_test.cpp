#include "random.h"
#include "scenario.h"
#include "streamed_round.h"
#include "suite.h"

#include <QTest>

#include <deque>

namespace stackwell {

class StreamedRoundTest : public QObject {
    Q_OBJECT

    static StreamedRound roundOf(std::size_t wells)
    {
        return StreamedRound({{},
                              setupFrom("mode=versus queue=I board=XXX....XXX"),
                              std::vector<WellRecording>(wells),
                              RoundInMatch{{}, 1, 1, std::vector<int>(wells)}});
    }

    /// As an honest player sends them. Attacks are not taken in.
    static Moves movesOf(const StreamedRound& round, WellIndex well, Time reached, std::vector<SeatInput> inputs = {})
    {
        Game game = round.game(well);
        for (const SeatInput& input : inputs) {
            game.skipTo(input.time);
            if (const auto* key = std::get_if<KeyChange>(&input.what))
                game.apply(input.time, key->action, key->state);
            else if (std::holds_alternative<GiveUp>(input.what))
                game.stop();
        }
        game.skipTo(reached);
        return {well, round.movesPlayed(well), reached, hashOf(game), std::move(inputs)};
    }

private slots:
    void crossingAttacksCancelByTheSameRowsAtBothEnds()
    {
        Random random(Seed{1});
        int cancelledInAll = 0;
        for (int schedule = 0; schedule < 2000; ++schedule) {
            std::array ledgers{AttackLedger(WellIndex::First, {}), AttackLedger(WellIndex::Second, {})};
            std::array<std::deque<SentAttack>, 2> underWayTo;
            std::array<int, 2> cancelled{};
            for (int step = 0; step < 30 || !underWayTo[0].empty() || !underWayTo[1].empty(); ++step) {
                const std::size_t side = random.below(2U);
                if (step < 30 && random.below(2) == 0) {
                    underWayTo[1 - side].push_back(
                        ledgers[side].send(static_cast<WellIndex>(1 - side), 1 + random.below(6)));
                } else if (!underWayTo[side].empty()) {
                    cancelled[side] += underWayTo[side].front().rows - ledgers[side].receive(underWayTo[side].front());
                    underWayTo[side].pop_front();
                }
            }
            QCOMPARE(cancelled[0], cancelled[1]);
            cancelledInAll += cancelled[0];
        }
        QVERIFY(cancelledInAll > 10'000);
    }

    void anAttackThatWasSeenIsNotCancelledAgain()
    {
        AttackLedger first(WellIndex::First, {});
        AttackLedger second(WellIndex::Second, {});
        QCOMPARE(second.receive(first.send(WellIndex::Second, 4)), 4);
        QCOMPARE(first.receive(second.send(WellIndex::First, 3)), 3);
    }

    void anAttackComesFromKeysAndGoesToTheChosenTarget()
    {
        StreamedRound round = roundOf(3);
        const WellIndex third{2};
        round.play(movesOf(round, WellIndex::First, 1s,
                           {{0s, ChooseTarget{third}}, {1s, KeyChange{Action::HardDrop, KeyState::Pressed}}}));
        QVERIFY(round.attacksOn(WellIndex::Second).empty());
        QCOMPARE(round.attacksOn(third), (std::vector<SentAttack>{{WellIndex::First, 10, 0}}));
    }

    void impossibleMovesChangeNothing()
    {
        StreamedRound round = roundOf(2);
        round.play(movesOf(round, WellIndex::First, 1s));
        const Game before = round.game(WellIndex::First);
        const auto with = [&](std::vector<SeatInput> inputs) {
            return Moves{WellIndex::First, 1, 2s, {}, std::move(inputs)};
        };
        const KeyChange key{Action::Left, KeyState::Pressed};
        for (const Moves& moves :
             {with({{2s, TakeAttack{}}}), with({{2s, ChooseTarget{WellIndex::First}}}),
              with({{2s, ChooseTarget{WellIndex{2}}}}), with({{999ms, key}}), with({{3s, key}}),
              with(std::vector<SeatInput>(3000, {2s, key})), Moves{WellIndex::First, 2, 2s}, Moves{WellIndex{2}, 0, 2s},
              Moves{WellIndex::Second, 0, -1s, {}, {{-1s, GiveUp{}}}}}) {
            QCOMPARE(round.play(moves), StreamedRound::Verdict::Impossible);
            QVERIFY(round.game(WellIndex::First) == before);
        }
        QCOMPARE(round.play(with({{2s, key}})), StreamedRound::Verdict::Diverged);
    }

    void theEarlierTopOutLosesWhicheverIsHeardFirst()
    {
        StreamedRound round = roundOf(2);
        round.play(movesOf(round, WellIndex::First, 5s, {{5s, GiveUp{}}}));
        round.play(movesOf(round, WellIndex::Second, 3s));
        QVERIFY(!round.match().isRoundOver());
        round.play(movesOf(round, WellIndex::Second, 4s, {{4s, GiveUp{}}}));
        QCOMPARE(round.match().roundWinner(), WellIndex::First);

        const Recording recording = round.recording();
        QCOMPARE(replay(recording).status(), Status::Won);
        QCOMPARE(replay(recording).time(), 4s);
        QCOMPARE(placesIn(recording), (std::vector{1, 2}));
        QCOMPARE(placesIn(seenFrom(recording, WellIndex::Second)), (std::vector{2, 1}));
    }

    void aTargetFollowsTheTargeting()
    {
        Targets targets(5);
        targets.noteAttack(WellIndex{2}, WellIndex{4}, 9);
        targets.noteAttack(WellIndex{3}, WellIndex::First, 1);
        targets.noteStack(WellIndex{4}, 12);
        const auto choices = [&] {
            QString wells;
            for (const Targeting targeting : kTargetings)
                wells += QString::number(indexOf(targets.choose(WellIndex::First, targeting, 0s).value()));
            return wells;
        };
        QCOMPARE(choices(), "1342");
        targets.noteOut(WellIndex{3});
        targets.noteOut(WellIndex{4});
        QCOMPARE(choices(), "1112");
    }
};

REGISTER_SUITE(StreamedRoundTest)

} // namespace stackwell

#include "streamed_round_test.moc"
