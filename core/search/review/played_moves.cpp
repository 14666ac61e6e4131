#include "played_moves.h"

#include <algorithm>

namespace stackwell {

namespace {

// How many pieces a plan may take to pay off.
constexpr std::size_t kPiecesToUseOverhang = 18;
constexpr std::size_t kPiecesToPerfectClear = 8;
constexpr std::size_t kPiecesToLongCombo = 6;
/// An overhang that any clear takes away this soon was never in the way.
constexpr std::size_t kPiecesToSkim = 3;
constexpr std::size_t kPiecesOfHindsight = 7;
constexpr int kLongCombo = 5;

Squares cellsCoveredBy(const Board& board, const Squares& piece)
{
    Squares covered;
    for (const Point square : piece) {
        for (Point cell = square + kOneRowDown; board.isFree(cell) && std::ranges::count(piece, cell) == 0;
             cell = cell + kOneRowDown)
            covered.push_back(cell);
    }
    return covered;
}

/// Moves the cells to where they are after that move, and removes those in its cleared rows.
void followMove(Squares& cells, const PlayedMove& move)
{
    std::erase_if(cells, [&](Point cell) { return cell.y >= kMaxBoardRows || move.lock.rows[cell.y]; });
    for (Point& cell : cells)
        cell.y += move.rowsRisen - static_cast<int>((move.lock.rows << (kMaxBoardRows - cell.y)).count());
}

bool overhangPaysOff(const Rulebook& rulebook, std::span<const PlayedMove> moves)
{
    Squares covered = moves.front().covered;
    Squares roof = rulebook.squaresOf(moves.front().lock.piece);
    std::erase_if(roof, [&](Point square) { return std::ranges::count(covered, square.x, &Point::x) == 0; });
    for (std::size_t i = 0; i < std::min(moves.size(), kPiecesToUseOverhang) && !roof.empty(); ++i) {
        const Lock& lock = moves[i].lock;
        const Squares piece = rulebook.squaresOf(lock.piece);
        const bool fillsSome =
            std::erase_if(covered, [&](Point cell) { return std::ranges::count(piece, cell) > 0; }) > 0;
        if (fillsSome && (covered.empty() || (lock.spin != Spin::None && lock.rows.any())))
            return true;
        followMove(covered, moves[i]);
        followMove(roof, moves[i]);
        if (roof.empty())
            return i < kPiecesToSkim || isDifficult(lock.spin, lock.rowCount());
    }
    return false;
}

/// Under some of TETR.IO's options, garbage rises while a piece is in play.
int rowsRisenDuring(const Timeline& timeline, const PlayedMove& move)
{
    int rows = 0;
    for (std::size_t i = move.before.records; i < move.after.records; ++i) {
        const auto* step = std::get_if<RecordedStep>(&timeline.recording().records()[i].what);
        if (step != nullptr && std::holds_alternative<LockPiece>(*step))
            break;
        rows += step != nullptr && std::holds_alternative<RaiseGarbage>(*step) ? 1 : 0;
    }
    return rows;
}

/// The game as it was when the piece that locks at `event` appeared, before any hold.
std::pair<TimelinePosition, Game> beforeLock(const Timeline& timeline, std::size_t event)
{
    const std::vector<TimelineEvent>& events = timeline.events();
    while (events[event - 1].kind == TimelineEvent::Kind::Hold)
        --event;
    TimelinePosition start = events[event - 1].position;
    Game game = timeline.gameAt(start);
    // Some rules wait before the next piece enters, and an imported piece enters by a record of its own.
    const std::vector<Record>& records = timeline.recording().records();
    while (!game.field().piece() && !game.isOver() && start < events[event].position) {
        const Deadline deadline = game.nextDeadline();
        start = deadline ? timeline.positionAt(*deadline)
                         : TimelinePosition{start.records + 1, records[start.records].time};
        game = timeline.gameAt(start);
    }
    return {start, game};
}

} // namespace

std::optional<std::vector<PlayedMove>> playedMovesOf(const Timeline& timeline, const StopRequest& shouldStop)
{
    std::vector<PlayedMove> moves;
    const std::vector<TimelineEvent>& events = timeline.events();
    for (std::size_t i = 0; i < events.size(); ++i) {
        if (events[i].kind != TimelineEvent::Kind::Lock)
            continue;
        if (shouldStop && shouldStop())
            return std::nullopt;
        const auto [start, game] = beforeLock(timeline, i);
        const std::optional<Position> position = Position::of(game);
        if (!position)
            continue;
        PlayedMove move{start, events[i].position, timeline.gameAt(events[i].position).field().lastLock().value()};
        // The move is judged on the board that the player chose it on.
        const int risen = rowsRisenDuring(timeline, move);
        move.lock.piece.origin.y -= risen;
        move.lock.rows >>= risen;
        const Board& board = position->board;
        const Squares cells = game.rulebook().squaresOf(move.lock.piece);
        // Only a file that was made up can put a piece where it could not be on that board.
        if (!fits(board, game.rulebook().form(move.lock.piece.shape), move.lock.piece))
            continue;
        move.number = game.tally().pieces + 1;
        move.holds = events[i - 1].kind == TimelineEvent::Kind::Hold;
        move.covered = cellsCoveredBy(board, cells);
        move.garbageRows = garbageRowsOf(board) - move.lock.garbageRows;
        move.startsOnEmptyBoard = board.stackHeight() == 0;
        if (position->suitsFastSearch())
            move.stackAfter = Stack::of(position->boardAfter(move.lock.piece));
        if (!moves.empty())
            moves.back().rowsRisen = std::max(0, garbageRowsOf(board) - moves.back().garbageRows);
        moves.push_back(std::move(move));
    }
    return moves;
}

Hindsight hindsightOf(const Rulebook& rulebook, std::span<const PlayedMove> moves)
{
    const auto within = [&](std::size_t pieces) { return moves.first(std::min(pieces, moves.size())); };
    Hindsight hindsight{.overhangPaidOff = overhangPaysOff(rulebook, moves)};
    hindsight.stackPaidOff =
        std::ranges::any_of(within(kPiecesToPerfectClear), [](const PlayedMove& it) { return it.lock.perfectClear; })
        || std::ranges::any_of(within(kPiecesToLongCombo + kLongCombo),
                               [](const PlayedMove& it) { return it.lock.combo >= kLongCombo; });
    hindsight.stayedWithoutHoles = std::ranges::all_of(within(kPiecesToSkim), &Squares::empty, &PlayedMove::covered);
    hindsight.survived = moves.size() >= kPiecesOfHindsight;
    for (const PlayedMove& move : within(kPiecesOfHindsight))
        hindsight.clears.push_back(move.clear());
    return hindsight;
}

} // namespace stackwell
