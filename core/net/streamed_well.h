#pragma once

#include "game_model.h"
#include "streamed_round.h"

#include <QObject>

#include <optional>

namespace stackwell {

/// A well of a StreamedRound that is played on this machine. It runs on its own clock and never waits: the round hears
/// of it through takeMoves(), and it hears of attacks through followRound().
class StreamedWell : public QObject {
    Q_OBJECT

public:
    explicit StreamedWell(const Clock& clock, QObject* parent = nullptr);

    GameModel& model() { return m_model; }
    const GameModel& model() const { return m_model; }
    /// Whom it attacks, if it plays.
    std::optional<WellIndex> target() const;
    Targeting targeting() const { return m_targeting; }
    void setTargeting(Targeting targeting);
    void setHandling(const Handling& handling);
    /// Lets the built-in bot press the keys from now on.
    void seatBot(int level);

    /// `round` must live until finish(). `time` is the game time now, which is negative during the countdown.
    void start(const StreamedRound& round, WellIndex well, Time time);
    /// Takes in the attacks that have come, and aims anew.
    void followRound();
    /// All that has happened since the last call. Nothing if the well does not play, or if so little has happened
    /// that it can wait and `isUrgent` is false.
    std::optional<Moves> takeMoves(bool isUrgent);
    void giveUp();
    /// Ends the game as the round has ended.
    void finish();

signals:
    /// A piece has locked, or the game has ended. It comes from the event loop, when the step is over.
    void movesAreUrgent();
    void targetChanged();

private:
    struct Playing {
        const StreamedRound* round;
        WellIndex well;
        AttackLedger ledger;
        WellIndex target;
        std::size_t attacksTaken = 0;
        int movesTaken = 0;
        Time reported = kEarliestTime;
        bool hasReportedEnd = false;
        std::vector<SeatInput> inputs{};
    };

    void noteRecord(const Record& record);
    void noteLock(const Lock& lock);

    GameModel m_model;
    Handling m_handling;
    Targeting m_targeting = Targeting::InTurn;
    std::optional<Playing> m_playing;
    QTimer m_urgency;
};

} // namespace stackwell
