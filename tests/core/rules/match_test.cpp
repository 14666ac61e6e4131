#include "match.h"
#include "random.h"
#include "scenario.h"
#include "suite.h"

#include <QTest>

#include <algorithm>
#include <numeric>

namespace stackwell {

class MatchTest : public QObject {
    Q_OBJECT

private slots:
    void garbageWaitsAndRisesEightAtATime()
    {
        Game game = newGame("mode=versus queue=IIII");
        game.receive({3});
        game.receive({7});
        press(game, "333ms drop");
        QCOMPARE(game.field().incoming().rows(), 10);
        press(game, "1ms drop");
        QCOMPARE(game.field().incoming().rows(), 2);
        const QStringList rows = factsOf(game, "board").split('/').mid(2);
        QCOMPARE(rows, QStringList(3, rows.first()) + QStringList(5, rows.last()));
        QCOMPARE(rows.last().count('X'), 9);
    }

    void anAttackCancelsFirstAndAPerfectClearCounts()
    {
        Game game = newGame("mode=versus queue=I board=XXX....XXX");
        game.receive({4});
        press(game, "500ms drop");
        QCOMPARE(factsOf(game, "perfect_clear board attack"), "perfect_clear=true board= attack=10");
        QCOMPARE(game.field().lastLock().value().sent, 6);
    }

    /// A report is WELL:ROWS@MS or WELL:out@MS, and a delivery SENDER>RECEIVER:ROWS or RECEIVER:wins.
    void aRoundIsSettled_data()
    {
        QTest::addColumn<int>("wells");
        QTest::addColumn<QString>("reports");
        QTest::addColumn<QString>("deliveries");
        QTest::addColumn<QString>("places");
        const auto row = [](const char* name, int wells, const char* reports, const char* deliveries,
                            const char* places) { QTest::newRow(name) << wells << reports << deliveries << places; };
        row("both ways", 2, "1:4@20 0:2@10", "0>1:2 1>0:4", "11");
        row("nothing is sent", 2, "0:0@10", "", "11");
        row("the earlier top-out loses", 2, "0:out@11 1:out@10", "0:wins", "12");
        row("the same instant is a draw", 2, "0:out@10 1:out@10", "", "11");
        row("no attack after the end", 2, "0:4@10 1:out@10", "0:wins", "12");
        row("not yet reached", 2, "0:4@9001 1:out@9001", "", "11");
        row("each aims at its neighbour", 3, "0:1@0 1:2@0 2:3@0", "0>1:1 1>2:2 2>0:3", "111");
        row("the target moves on", 3, "0:1@1999 0:2@2000 0:3@4000", "0>1:1 0>2:2 0>1:3", "111");
        row("a well that is out is passed over", 3, "1:out@5 0:1@5 0:2@2000", "0>2:1 0>2:2", "131");
        row("places are shared", 4, "3:out@1 0:out@2 2:out@2", "1:wins", "2124");
    }
    void aRoundIsSettled()
    {
        QFETCH(const int, wells);
        QFETCH(const QString, reports);
        Match match(std::vector<int>(wells), 2);
        for (const QString& report : reports.split(' ')) {
            const auto well = static_cast<WellIndex>(report.section(':', 0, 0).toInt());
            const Time time = std::chrono::milliseconds(report.section('@', 1).toInt());
            if (report.contains("out"))
                match.reportOut(well, time);
            else
                match.reportLock(well, lockSending(report.section(':', 1).section('@', 0, 0).toInt(), time));
        }
        QStringList deliveries;
        for (const Delivery& delivery : match.settle(9s)) {
            const auto* attack = std::get_if<Attack>(&delivery.event);
            deliveries.append(attack == nullptr ? QString("%1:wins").arg(indexOf(delivery.receiver))
                                                : QString("%1>%2:%3")
                                                      .arg(indexOf(attack->sender))
                                                      .arg(indexOf(delivery.receiver))
                                                      .arg(attack->rows));
        }
        QString places;
        for (const WellIndex well : match.wells())
            places += QString::number(match.placeOf(well));
        QTEST(deliveries.join(' '), "deliveries");
        QTEST(places, "places");
    }

    void theFirstToEnoughRoundsWinsAndADrawCountsForNobody()
    {
        using enum WellIndex;
        Match match({0, 0}, 2);
        for (const QList<WellIndex>& losers : QList<QList<WellIndex>>{{First}, {Second}, {First, Second}, {First}}) {
            QVERIFY(!match.winner());
            match.startRound();
            for (const WellIndex loser : losers)
                match.reportOut(loser, 1s);
            match.settle(1s);
            QVERIFY(match.isRoundOver() && match.settle(2s).empty());
        }
        QVERIFY(match.winner() == Second);
        QCOMPARE(match.wins(First), 1);
        QCOMPARE(match.wins(Second), 2);
    }

    void neitherTheOrderOfReportsNorTheSlicingOfTimeMatters()
    {
        Random random(Seed{1});
        for (int trial = 0; trial < 300; ++trial) {
            const Match start(std::vector<int>(kWellsInMatch.min + trial % (kWellsInMatch.max - 1)), 1);
            std::vector<Happening> round = randomRound(start, random);
            const auto report = [&round](Match& match) {
                for (const Happening& it : round)
                    it.rows > 0 ? match.reportLock(it.well, lockSending(it.rows, it.time))
                                : match.reportOut(it.well, it.time);
            };

            Match whole = start;
            report(whole);
            const std::vector<Delivery> expected = whole.settle(kLatestTime);
            QVERIFY(whole.isRoundOver());

            random.shuffle(round);
            Match sliced = start;
            report(sliced);
            std::vector<Delivery> deliveries;
            for (Time time{}; !sliced.isRoundOver(); time += std::chrono::milliseconds(random.below(3000)))
                std::ranges::copy(sliced.settle(time), std::back_inserter(deliveries));
            QVERIFY(deliveries == expected && sliced == whole);
            for (const Delivery& delivery : deliveries) {
                const auto* attack = std::get_if<Attack>(&delivery.event);
                QVERIFY(attack == nullptr || attack->sender != delivery.receiver);
            }
        }
    }

private:
    struct Happening {
        WellIndex well;
        Time time;
        int rows; ///< 0 for going out.
    };

    static Lock lockSending(int rows, Time time)
    {
        Lock lock;
        lock.time = time;
        lock.sent = rows;
        return lock;
    }

    /// In whole seconds, so that many things happen at the same instant.
    static std::vector<Happening> randomRound(const Match& match, Random& random)
    {
        std::vector<Happening> round;
        for (const WellIndex well : match.wells()) {
            const int lasts = 1 + random.below(12);
            round.push_back({well, std::chrono::seconds(lasts), 0});
            for (int attack = 0; attack < 5; ++attack)
                round.push_back({well, std::chrono::seconds(random.below(lasts)), 1 + random.below(6)});
        }
        return round;
    }
};

REGISTER_SUITE(MatchTest)

} // namespace stackwell

#include "match_test.moc"
