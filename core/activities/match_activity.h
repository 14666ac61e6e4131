#pragma once

#include "activity.h"
#include "match_model.h"
#include "opponent.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>
#include <vector>

namespace stackwell {

/// Who plays a well of a match, and how.
struct Seat {
    Player player;
    Handling handling{};
};

/// Why a bot has left a match.
struct Forfeit {
    WellIndex well;
    QString reason;
};

/// A match, round after round, between those who sit at its wells. It stores nothing, and does not say who presses the
/// keys: VersusActivity adds that for the window, and BotMatchActivity for the command line.
class MatchActivity : public Activity {
    Q_OBJECT

public:
    MatchModel& model() { return m_model; }
    const MatchModel& model() const { return m_model; }
    const Match& match() const { return m_model.match(); }
    const Setup& setup() const { return m_setup; }
    const Player& playerAt(WellIndex well) const { return m_seats.at(indexOf(well)).player; }
    /// Set once a bot has left, after which the match cannot go on.
    const std::optional<Forfeit>& forfeit() const { return m_forfeit; }

    /// The present round with all its wells, under the match's id.
    PackedRecording roundRecording() const;

    void pause() override { m_model.pause(); }
    void leave(const Activity* next) override;

signals:
    void playersChanged();
    void forfeited();

protected:
    MatchActivity(const Clock& clock, Setup setup, std::vector<Seat> seats, const RoundInMatch& round);

    const RoundInMatch& round() const { return m_round; }
    void setName(WellIndex well, const QString& name);
    void setHandling(WellIndex well, const Handling& handling);
    /// Gives the well a bot, and follows its name and its forfeit.
    Opponent& seatBot(WellIndex well, std::unique_ptr<Opponent> opponent);
    /// That well loses the round.
    void resign(WellIndex well);
    /// The first round, or the one after the round that is over.
    void startRound(Duration countdown);

private:
    Setup m_setup;
    std::vector<Seat> m_seats;
    RoundInMatch m_round;
    MatchModel m_model;
    std::vector<std::unique_ptr<Opponent>> m_bots;
    std::optional<Forfeit> m_forfeit;
};

} // namespace stackwell
