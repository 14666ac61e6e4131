#include "match_activity.h"

#include "external_bot.h"
#include "fresh_numbers.h"

#include <utility>

namespace stackwell {

MatchActivity::MatchActivity(const Clock& clock, Setup setup, std::vector<Seat> seats, const RoundInMatch& round)
    : m_setup(std::move(setup))
    , m_seats(std::move(seats))
    , m_round(round)
    , m_model(clock, Match(round.winsBefore, round.roundsToWin, m_setup.versus.handicapsPercent), this)
{
}

PackedRecording MatchActivity::roundRecording() const
{
    PackedRecording recording = m_model.recording();
    recording.match = m_round;
    for (const WellIndex well : match().wells())
        recording.wells[indexOf(well)].setPlayer(playerAt(well));
    return recording;
}

void MatchActivity::leave(const Activity* /*next*/)
{
    m_bots.clear();
    m_model.clear();
}

void MatchActivity::setName(WellIndex well, const QString& name)
{
    m_seats.at(indexOf(well)).player.name = name.toStdString();
    emit playersChanged();
}

void MatchActivity::setHandling(WellIndex well, const Handling& handling)
{
    m_seats.at(indexOf(well)).handling = handling;
    m_model.well(well).setHandling(handling);
}

Opponent& MatchActivity::seatBot(WellIndex well, std::unique_ptr<Opponent> opponent)
{
    connect(opponent.get(), &Opponent::forfeited, this, [this, well](const QString& reason) {
        if (m_forfeit || match().winner())
            return;
        m_forfeit = Forfeit{well, reason};
        emit forfeited();
    });
    connect(opponent.get(), &Opponent::resigned, this, [this, well] { resign(well); });
    if (const auto* external = qobject_cast<ExternalBot*>(opponent.get())) {
        connect(external, &ExternalBot::gotReady, this, [this, well, external] { setName(well, external->name()); });
    }
    return *m_bots.emplace_back(std::move(opponent));
}

void MatchActivity::resign(WellIndex well)
{
    m_model.well(well).stop();
    m_model.settle();
}

void MatchActivity::startRound(Duration countdown)
{
    if (match().isRoundOver())
        ++m_round.number;
    Recording initial{m_round.matchId, forNewGame(m_setup), {}};
    for (const WellIndex well : match().wells()) {
        m_round.winsBefore[indexOf(well)] = match().wins(well);
        initial.wells.push_back({m_seats[indexOf(well)].handling});
    }
    m_model.startRound(initial, countdown);
}

} // namespace stackwell
