#include "match_activity.h"

#include "external_bot.h"
#include "fresh_numbers.h"

#include <utility>

namespace stackwell {

MatchActivity::MatchActivity(const Clock& clock, Setup setup, std::vector<Seat> seats, const MatchProgress& progress)
    : m_setup(std::move(setup))
    , m_seats(std::move(seats))
    , m_progress(progress)
    , m_model(clock, Match(progress.winsBefore, progress.roundsToWin), this)
{
}

PackedRecording MatchActivity::round() const
{
    PackedRecording recording = m_model.recording();
    recording.match = m_progress;
    for (const WellIndex well : match().wells())
        recording.wells[indexOf(well)].setPlayer(playerAt(well));
    return recording;
}

void MatchActivity::leave(const Activity* /*next*/)
{
    m_bots.clear();
    m_model.clear();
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
    if (const auto* external = qobject_cast<ExternalBot*>(opponent.get())) {
        connect(external, &ExternalBot::gotReady, this, [this, well, external] {
            m_seats.at(indexOf(well)).player.name = external->name().toStdString();
            emit playersChanged();
        });
    }
    return *m_bots.emplace_back(std::move(opponent));
}

void MatchActivity::startRound(Duration countdown)
{
    if (match().isRoundOver())
        ++m_progress.round;
    Recording opening{m_progress.matchId, forNewGame(m_setup), {}};
    for (const WellIndex well : match().wells()) {
        m_progress.winsBefore[indexOf(well)] = match().wins(well);
        opening.wells.push_back({m_seats[indexOf(well)].handling});
    }
    m_model.startRound(opening, countdown);
}

} // namespace stackwell
