#pragma once

#include "tally.h"

#include <variant>
#include <vector>

namespace stackwell {

enum class Move : std::uint8_t { Shift, Turn, Fall, SoftDrop };

enum class Status : std::uint8_t {
    Playing,
    Lost,
    Won,
    Stopped, ///< The player ended it early.
};

struct PieceAppeared {
    bool operator==(const PieceAppeared&) const = default;
};

struct PieceMoved {
    Move move;
    bool operator==(const PieceMoved&) const = default;
};

struct PieceHeld {
    bool operator==(const PieceHeld&) const = default;
};

struct PieceLocked {
    Lock lock;
    bool operator==(const PieceLocked&) const = default;
};

/// The player topped out in a mode that empties the board instead of ending the game.
struct BoardEmptied {
    bool operator==(const BoardEmptied&) const = default;
};

struct Attacked {
    bool operator==(const Attacked&) const = default;
};
/// In an imported game, garbage has risen or stopped waiting.
struct GarbageChanged {
    bool operator==(const GarbageChanged&) const = default;
};

struct Edited {
    bool operator==(const Edited&) const = default;
};
struct GameEnded {
    Status status;
    bool operator==(const GameEnded&) const = default;
};

using Event = std::variant<PieceAppeared, PieceMoved, PieceHeld, PieceLocked, BoardEmptied, Attacked, GarbageChanged,
                           Edited, GameEnded>;
using Events = std::vector<Event>;

/// Makes one visitor of several lambdas.
template<typename... Handlers>
struct Overloaded : Handlers... {
    using Handlers::operator()...;
};

template<typename... Handlers>
Overloaded(Handlers...) -> Overloaded<Handlers...>;

} // namespace stackwell
