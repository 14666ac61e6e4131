#pragma once

#include "game.h"

namespace stackwell {

/// What a player chooses for a drill.
struct DrillChoices {
    enum class Start : std::uint8_t { Position, EmptyBoard, FourWide };

    Start start = Start::Position;
    bool keepsQueue = false;
    DrillGarbage garbage{};
    std::optional<Goal> goal{};
};

/// A set-up of Practice that starts from that game of Practice as the player has chosen.
Setup drillSetup(const Game& game, const DrillChoices& choices);

} // namespace stackwell
