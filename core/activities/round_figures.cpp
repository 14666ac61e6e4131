#include "round_figures.h"

#include <utility>

namespace stackwell {

RoundFigures::RoundFigures(Timeline round)
    : firstWell(std::move(round))
    , number(firstWell.recording().match.value().number)
    , places(placesIn(firstWell.recording()))
{
    const Recording& recording = firstWell.recording();
    for (const WellIndex well : wellIndices(recording.wells.size())) {
        const Game game = replay(recording.only(well));
        tallies.push_back(game.tally());
        times.push_back(std::max(game.time(), Time::zero()));
    }
}

} // namespace stackwell
