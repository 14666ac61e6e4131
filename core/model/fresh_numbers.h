#pragma once

#include "recording.h"
#include "setup.h"

#include <QRandomGenerator>

namespace stackwell {

inline Seed freshSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

/// The set-up as a new game takes it: under today's rules, and with a fresh seed unless the player chose one.
inline Setup forNewGame(Setup setup)
{
    setup.rulesVersion = kRulesVersion;
    if (!setup.seedIsChosen)
        setup.seed = freshSeed();
    return setup;
}

inline GameId freshGameId()
{
    return GameId{QRandomGenerator::system()->generate64()};
}

} // namespace stackwell
