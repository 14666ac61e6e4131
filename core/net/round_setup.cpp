#include "round_setup.h"

#include "bundled_shapes.h"

#include <algorithm>

namespace stackwell {

Setup setupOf(const RoomRules& rules)
{
    Setup setup = defaultSetup(ModeId::Versus, tetrominoes());
    setup.versus = rules.versus;
    setup.kicks = rules.kicks;
    return setup;
}

Recording recordingAtStart(const RoundStart& start)
{
    // The match's id is random, so this is as good as a fresh one, and the same at every seat.
    const GameId id{static_cast<std::uint64_t>(start.matchId) + static_cast<std::uint64_t>(start.number)};
    Recording round{id, setupOf(start.rules), {}};
    round.setup.seed = start.seed;

    RoundInMatch match{start.matchId, start.number, start.rules.roundsToWin, {}};
    std::vector<int> handicaps;
    for (const RoundSeat& seat : start.seats) {
        const PlayerKind kind = seat.botLevel == 0 ? PlayerKind::RemotePerson : PlayerKind::Bot;
        round.wells.push_back({{}, {}, {kind, seat.name.toStdString(), seat.botLevel}});
        match.winsBefore.push_back(seat.wins);
        handicaps.push_back(seat.handicapPercent);
    }
    if (std::ranges::count(handicaps, kNoHandicapPercent) != std::ssize(handicaps))
        round.setup.versus.handicapsPercent = handicaps;
    round.match = match;
    return round;
}

std::vector<RoundSeat> seatsAfter(const RoundStart& start, const RoundEnd& end)
{
    std::vector<RoundSeat> seats = start.seats;
    if (end.winner)
        ++seats.at(indexOf(*end.winner)).wins;
    return seats;
}

std::optional<WellIndex> wellOf(MemberId member, const RoundStart& start)
{
    const auto seat = std::ranges::find(start.seats, member, &RoundSeat::member);
    return seat == start.seats.end() ? std::nullopt : std::optional(static_cast<WellIndex>(seat - start.seats.begin()));
}

} // namespace stackwell
