#pragma once

#include "recording.h"

#include <QRandomGenerator>

namespace stackwell {

inline Seed freshSeed()
{
    return Seed{QRandomGenerator::system()->generate64()};
}

inline GameId freshGameId()
{
    return GameId{QRandomGenerator::system()->generate64()};
}

} // namespace stackwell
