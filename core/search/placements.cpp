#include "placements.h"

#include "speed.h"

#include <algorithm>
#include <array>
#include <set>
#include <tuple>

namespace stackwell {

namespace {

// How long a practised player takes to move a piece one column.
constexpr Duration kTimedShiftTime = 50ms;
constexpr float kRetroShiftFrames = 6;
constexpr float kArcadeShiftFrames = 3;
/// From this speed on, a piece lies on the stack before it can be shifted at all.
constexpr float kInstantRowsPerShift = 20;

struct Visit {
    TurnResult state;
    std::size_t parent = 0;
    Action key = Action::SoftDrop;
    float rowsOwed = 0; ///< What gravity has yet to take. A whole row of it means that the piece has locked.
};

Visit afterShift(const Board& board, const PieceForm& form, Visit visit, Direction direction, Gravity gravity)
{
    Piece& piece = visit.state.piece;
    if (gravity.rowsPerShift >= kInstantRowsPerShift)
        piece.origin.y -= dropDistance(board, form, piece);
    piece = piece.movedBy(offsetOf(direction));
    visit.state.spin = Spin::None;
    visit.rowsOwed += gravity.rowsPerShift;
    if (visit.rowsOwed < 1 || !fits(board, form, piece))
        return visit;
    const int rows = std::min(static_cast<int>(visit.rowsOwed), dropDistance(board, form, piece));
    piece.origin.y -= rows;
    visit.rowsOwed -= static_cast<float>(rows);
    if (visit.rowsOwed >= 1 && !gravity.locksOnLanding)
        visit.rowsOwed = 0;
    return visit;
}

std::vector<Action> keysTo(const std::vector<Visit>& visits, std::size_t index)
{
    std::vector<Action> keys;
    for (; index > 0; index = visits[index].parent)
        keys.push_back(visits[index].key);
    std::ranges::reverse(keys);
    return keys;
}

/// Visits every reachable state breadth first, so that each is reached with the fewest keys.
std::vector<Visit> visitAll(const Board& board, const PieceForm& form, const TurnResult& from, HalfTurns halfTurns,
                            Landing landing, Gravity gravity)
{
    constexpr int kMargin = kMaxShapeSideCells;
    constexpr std::size_t kStatesPerCell = 3 * kOrientationCount;
    const int width = board.width() + 2 * kMargin;
    std::vector<bool> isSeen(kStatesPerCell * width * (board.height() + 2 * kMargin));
    std::vector<Visit> visits;
    const auto add = [&](const Visit& visit) {
        const Piece& piece = visit.state.piece;
        const std::size_t cell = (piece.origin.y + kMargin) * width + piece.origin.x + kMargin;
        if (auto seen = isSeen[cell * kStatesPerCell + 3 * indexOf(piece.orientation)
                               + static_cast<std::size_t>(visit.state.spin)];
            !seen && fits(board, form, piece)) {
            seen = true;
            visits.push_back(visit);
        }
    };
    add({from});
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const Piece piece = visits[i].state.piece;
        const float owed = visits[i].rowsOwed;
        if (owed >= 1)
            continue;
        for (const Action key : {Action::Clockwise, Action::CounterClockwise, Action::HalfTurn}) {
            const bool isAllowed = key != Action::HalfTurn || halfTurns == HalfTurns::Allowed;
            if (const std::optional<TurnResult> result =
                    isAllowed ? tryTurn(board, form, piece, turnOf(key).value()) : std::nullopt)
                add({*result, i, key, owed});
        }
        for (const Action key : {Action::Left, Action::Right})
            add(afterShift(board, form, {{piece}, i, key, owed}, directionOf(key).value(), gravity));
        if (landing == Landing::StaysFree || dropDistance(board, form, piece) > 1)
            add({{piece.movedBy(kOneRowDown)}, i, Action::SoftDrop});
    }
    return visits;
}

} // namespace

Gravity Gravity::of(const Game& game)
{
    const RuleSet& rules = game.rulebook().rules();
    const int level = game.tally().level;
    if (!game.field().hasGravity())
        return {};
    if (rules.motion == MotionKind::RetroFrames)
        return {kRetroShiftFrames / static_cast<float>(retroFramesPerRow(level)), true};
    if (rules.motion == MotionKind::ArcadeFrames)
        return {kArcadeShiftFrames * static_cast<float>(arcadeGravity(level)) / kArcadeGravityPerRow};
    const Duration interval = std::max<Duration>(game.rulebook().fallInterval(level, game.time()), 1us);
    return {std::chrono::duration<float>(kTimedShiftTime) / interval, !rules.lockDelay};
}

Landing landingOf(const Rulebook& rulebook)
{
    return rulebook.rules().motion == MotionKind::ArcadeFrames ? Landing::Locks : Landing::StaysFree;
}

std::vector<Placement> findPlacements(const Board& board, const PieceForm& form, const TurnResult& from,
                                      HalfTurns halfTurns, Landing landing, Gravity gravity)
{
    // To detect placements with the same cells, orientations that look alike share the index of the first of them, and
    // a position is given by the piece's first cell instead of its origin.
    std::array<std::size_t, kOrientationCount> looks{};
    std::array<Point, kOrientationCount> corners{};
    for (std::size_t i = 0; i < kOrientationCount; ++i) {
        looks[i] = std::ranges::find(form.squares, normalized(form.squares[i]), normalized) - form.squares.begin();
        corners[i] = std::ranges::min(form.squares[i]);
    }

    const std::vector<Visit> visits = visitAll(board, form, from, halfTurns, landing, gravity);
    std::vector<Placement> placements;
    std::set<std::tuple<std::size_t, Point, Spin>> found;
    for (std::size_t i = 0; i < visits.size(); ++i) {
        const auto& [piece, spin] = visits[i].state;
        // Skip a state reached by soft drop: the state above it lands in the same place.
        if (i > 0 && visits[i].key == Action::SoftDrop)
            continue;
        const Piece landed = piece.movedBy({0, -dropDistance(board, form, piece)});
        const Spin kept = landed == piece ? spin : Spin::None;
        if (const std::size_t state = indexOf(piece.orientation);
            found.emplace(looks[state], landed.origin + corners[state], kept).second)
            placements.push_back({landed, kept, keysTo(visits, i)});
    }
    return placements;
}

const Placement* findAmong(const std::vector<Placement>& placements, const PieceForm& form, const Squares& cells,
                           Spin spin)
{
    const auto match = std::ranges::find_if(placements, [&](const Placement& it) {
        return it.spin == spin
            && std::ranges::is_permutation(translated(form.squaresAt(it.piece.orientation), it.piece.origin), cells);
    });
    return match == placements.end() ? nullptr : &*match;
}

std::optional<Piece> enteredPiece(const Board& board, const Rulebook& rulebook, ShapeId shape)
{
    const PieceForm& form = rulebook.form(shape);
    const Piece piece{shape, Orientation::Spawn, form.spawnOrigin};
    if (!fits(board, form, piece))
        return std::nullopt;
    return rulebook.rules().dropsOnEntry && fits(board, form, piece.movedBy(kOneRowDown)) ? piece.movedBy(kOneRowDown)
                                                                                          : piece;
}

} // namespace stackwell
