#include "round_figures.h"

#include <utility>

namespace stackwell {

RoundFigures::RoundFigures(Timeline round)
    : firstWell(std::move(round))
    , number(firstWell.recording().match.value().number)
    , places(placesIn(firstWell.recording()))
{
    const Recording& recording = firstWell.recording();
    bool hasWinner = false;
    bool wasStopped = false;
    for (const WellIndex well : wellIndices(recording.wells.size())) {
        const Game game = replay(recording.only(well));
        hasWinner = hasWinner || game.status() == Status::Won;
        wasStopped = wasStopped || game.status() == Status::Stopped;
        tallies.push_back(game.tally());
        times.push_back(std::max(game.time(), Time::zero()));
    }
    if (wasStopped && !hasWinner)
        places.clear();
}

} // namespace stackwell
