#include "game_model.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"

#include <QSignalSpy>
#include <QTest>
#include <QTimer>

namespace stackwell {

class GameModelTest : public QObject {
    Q_OBJECT

    using Phase = GameModel::Phase;

private slots:
    void init() { m_model.clear(); }

    void signalsFollowTheGame()
    {
        const QSignalSpy appeared(&m_model, &GameModel::pieceAppeared);
        const QSignalSpy moved(&m_model, &GameModel::pieceMoved);
        const QSignalSpy held(&m_model, &GameModel::pieceHeld);
        const QSignalSpy locked(&m_model, &GameModel::pieceLocked);
        const QSignalSpy cleared(&m_model, &GameModel::rowsCleared);
        const QSignalSpy score(&m_model, &GameModel::scoreChanged);
        const QSignalSpy level(&m_model, &GameModel::levelChanged);
        start("size=4x20 queue=T" + QString(11, 'I'));
        tap(Action::Right);
        tap(Action::Right);
        m_clock.pass(1s, m_model);
        QCOMPARE(moved.size(), 2);
        QCOMPARE(moved.last().first().value<Move>(), Move::Fall);
        tap(Action::Hold);
        for (int i = 0; i < 10; ++i)
            tap(Action::HardDrop);
        QCOMPARE(held.size(), 1);
        QCOMPARE(appeared.size(), 12);
        QCOMPARE(locked.size(), 10);
        QCOMPARE(cleared.size(), 10);
        QCOMPARE(score.last().first().value<Points>(), m_model.game().tally().score);
        QCOMPARE(level.size(), 1);
        QCOMPARE(level.first().first().toInt(), 2);
    }

    void theTimerIsArmedForTheNextDeadlineOnly()
    {
        start("mode=classic");
        const auto* timer = m_model.findChild<QTimer*>();
        QVERIFY(timer->isActive() && timer->isSingleShot() && timer->timerType() == Qt::PreciseTimer);
        QCOMPARE(timer->interval(), 500);
        m_model.setKey(Action::Left, KeyState::Pressed);
        QCOMPARE(timer->interval(), 167);
        m_model.pause();
        QVERIFY(!timer->isActive());
    }

    void pauseReleasesKeysAndIgnoresThem()
    {
        start("queue=T");
        m_model.setKey(Action::Left, KeyState::Pressed);
        m_model.pause();
        tap(Action::HardDrop);
        m_clock.pass(5s, m_model);
        m_model.resume();
        m_clock.pass(999ms, m_model);
        QCOMPARE(facts("x y pieces"), "x=3 y=19 pieces=0");
    }

    void aSleepingComputerWakesPaused()
    {
        start("queue=T");
        m_clock.pass(1500ms, m_model);
        m_clock.sleep(2h);
        m_model.catchUp();
        QCOMPARE(m_model.phase(), Phase::Paused);
        QCOMPARE(facts("time_ms y"), "time_ms=1500 y=18");
    }

    void endsOnceAfterTheLastMove()
    {
        QStringList order;
        const QObject context;
        start("queue=OO board=....X.....*19");
        connect(&m_model, &GameModel::stepped, &context, [&] { order << "stepped"; });
        connect(&m_model, &GameModel::gameEnded, &context, [&] { order << "ended"; });
        tap(Action::HardDrop);
        m_model.pause();
        m_model.pause();
        m_model.resume();
        m_model.stop();
        tap(Action::HardDrop);
        QCOMPARE(order.join(' '), "stepped ended");
        QCOMPARE(m_model.phase(), Phase::Over);
        QCOMPARE(m_model.game().status(), Status::Lost);
    }

    void countdownsTakeNoGameTime()
    {
        m_model.start({}, setupFrom("queue=T"), {}, 2s);
        QCOMPARE(m_model.phase(), Phase::Countdown);
        m_clock.pass(2300ms, m_model);
        m_model.pause();
        m_model.resume(2s);
        m_model.setKey(Action::Clockwise, KeyState::Pressed);
        tap(Action::HardDrop);
        QCOMPARE(facts("turn"), "turn=0");
        m_clock.pass(2s, m_model);
        QCOMPARE(facts("time_ms turn pieces"), "time_ms=300 turn=R pieces=0");
    }

    void aKeyLetGoInAResumedCountdownIsNotHeld()
    {
        m_model.start({}, setupFrom("queue=T"), {}, 2s);
        m_clock.pass(1s, m_model);
        m_model.pause();
        m_model.resume(2s);
        m_model.setKey(Action::Left, KeyState::Pressed);
        m_clock.pass(1500ms, m_model);
        m_model.setKey(Action::Left, KeyState::Released);
        m_clock.pass(1s, m_model);
        QCOMPARE(facts("x"), "x=4");
    }

    void aChangeOfHandlingIsRecorded()
    {
        start("queue=T");
        m_model.setHandling({.das = 10ms, .arr = 0ms});
        m_model.setKey(Action::Left, KeyState::Pressed);
        m_clock.pass(10ms, m_model);
        QCOMPARE(factsOf(replay(m_model.closedRecording()), "x"), "x=1");
    }

    void underFrameRulesAKeyShowsBeforeItsFrame()
    {
        start("mode=retro queue=T");
        m_model.setKey(Action::Left, KeyState::Pressed);
        QCOMPARE(m_model.shownPiece().value_or(Piece()).origin.x, 4);
        QCOMPARE(facts("x"), "x=5");
    }

private:
    void start(const QString& words) { m_model.start({}, setupFrom(words), {}); }
    QString facts(const QString& questions) const { return factsOf(m_model.game(), questions); }

    void tap(Action action)
    {
        m_model.setKey(action, KeyState::Pressed);
        m_model.setKey(action, KeyState::Released);
    }

    ManualClock m_clock;
    GameModel m_model{m_clock.clock()};
};

REGISTER_SUITE(GameModelTest)

} // namespace stackwell

#include "game_model_test.moc"
