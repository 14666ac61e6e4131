#pragma once

#include "board.h"

#include <optional>
#include <variant>
#include <vector>

namespace stackwell {

// What a player may do to a game in Practice, other than play it.

/// Turns any game into Practice: it loses its goal and its gravity, and undo goes back no further than this.
struct BeginPractice {
    bool operator==(const BeginPractice&) const = default;
};

struct PaintCell {
    Point point;
    Cell cell;
    /// True for all but the first cell of a stroke, so that undo takes back the whole stroke.
    bool continuesStroke = false;

    bool operator==(const PaintCell&) const = default;
};

struct ClearBoard {
    bool operator==(const ClearBoard&) const = default;
};

struct SetPieces {
    std::optional<ShapeId> hold;
    std::vector<ShapeId> queue; ///< The piece in play comes first, and the randomiser carries on after the last.

    bool operator==(const SetPieces&) const = default;
};

struct SetGravity {
    bool isOn = false;

    bool operator==(const SetGravity&) const = default;
};

using Edit = std::variant<BeginPractice, PaintCell, ClearBoard, SetPieces, SetGravity>;

} // namespace stackwell
