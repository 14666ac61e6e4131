#pragma once

#include "room_messages.h"

namespace stackwell {

struct MatchOutcome {
    std::vector<RoundSeat> seats;
    std::optional<WellIndex> winner;
};

Setup setupOf(const RoomRules& rules);
/// The round before its first key. Everyone who has the RoundStart makes the same one.
Recording recordingAtStart(const RoundStart& start);
/// The seats with their wins after that round.
std::vector<RoundSeat> seatsAfter(const RoundStart& start, const RoundEnd& end);
std::optional<WellIndex> wellOf(MemberId member, const RoundStart& start);

} // namespace stackwell
