#include "opener_book.h"

#include "kernels.h"

#include <algorithm>
#include <bit>

namespace stackwell {

namespace {

/// Fewer pieces of a first bag could be the start of anything.
constexpr std::size_t kPiecesToTellOpener = 5;
constexpr std::size_t kMostPiecesToPerfectClear = 8;

Stack unclearedStack(const Diagram& diagram, Diagram::Placed placed)
{
    Stack stack = diagram.base;
    for (std::size_t i = 0; i < diagram.parts.size(); ++i) {
        for (const Point cell : diagram.parts[i].cells)
            stack.columns[cell.x] |= placed[i] ? rowBit(cell.y) : 0;
    }
    return stack;
}

bool canPlace(const Diagram& diagram, Diagram::Placed placed, const Diagram::Part& part)
{
    const Column cleared = unclearedStack(diagram, placed).fullRows();
    Squares cells = part.cells;
    for (Point& cell : cells)
        cell.y -= std::popcount(cleared & lowestRows(cell.y));
    SpotList spots;
    kernels().generate(diagram.stackWith(placed), part.type, KickSet::Srs, kStandardStartRow, spots);
    return std::any_of(spots.begin(), spots.end(), [&](Spot spot) {
        return (!part.isSpin || spot.spin != Spin::None)
            && std::ranges::is_permutation(cellsOf(part.type, spot), cells);
    });
}

/// `isTried` has an entry for each value of `placed`.
bool finishes(const Diagram& diagram, Diagram::Placed placed, std::vector<bool>& isTried)
{
    if (placed.count() == diagram.parts.size())
        return true;
    if (isTried[placed.to_ulong()])
        return false;
    isTried[placed.to_ulong()] = true;
    for (std::size_t i = 0; i < diagram.parts.size(); ++i) {
        if (!placed[i] && canPlace(diagram, placed, diagram.parts[i])
            && finishes(diagram, Diagram::Placed(placed).set(i), isTried))
            return true;
    }
    return false;
}

Tetromino mirrorOf(Tetromino type)
{
    using enum Tetromino;
    return std::array{I, O, T, L, J, Z, S}[static_cast<std::size_t>(type)];
}

/// How well some moves follow an opener. Some openers share an outline, and differ only in the pieces that fill it.
struct Fit {
    std::size_t moves = 0;
    bool hasSameShapes = false;

    bool operator<(const Fit& other) const
    {
        return std::pair(moves, hasSameShapes) < std::pair(other.moves, other.hasSameShapes);
    }
};

/// The most moves from the diagram's base that lead to a part of it.
Fit fitOf(const Diagram& diagram, std::span<const OpeningMove> moves)
{
    Fit best;
    for (unsigned long bits = 1; bits < 1UL << diagram.parts.size(); ++bits) {
        const Diagram::Placed placed(bits);
        const std::size_t count = placed.count();
        if (count > moves.size() || count < best.moves || diagram.stackWith(placed) != moves[count - 1].after
            || !diagram.canBeFinished(placed))
            continue;
        std::array<int, kTetrominoCount> surplus{};
        for (std::size_t i = 0; i < diagram.parts.size(); ++i)
            surplus[static_cast<std::size_t>(diagram.parts[i].type)] += placed[i] ? 1 : 0;
        for (const OpeningMove& move : moves.first(count))
            --surplus[static_cast<std::size_t>(move.type)];
        best = std::max(best, {count, std::ranges::count(surplus, 0) == std::ssize(surplus)});
    }
    return best;
}

Fit fitOf(std::span<const Diagram> diagrams, std::span<const OpeningMove> moves)
{
    Fit best;
    for (std::size_t done = 0; done <= best.moves && done < moves.size(); ++done) {
        const Stack stack = done == 0 ? Stack() : moves[done - 1].after;
        if (done > 0 && stack == Stack())
            break;
        if (done > 0 && moves[done].isSpinClear)
            best.moves = std::max(best.moves, done + 1);
        for (const Diagram& diagram : diagrams) {
            const Fit fit = diagram.base == stack ? fitOf(diagram, moves.subspan(done)) : Fit();
            if (done + fit.moves >= kPiecesToTellOpener)
                best = std::max(best, {done + fit.moves, done == 0 ? fit.hasSameShapes : best.hasSameShapes});
        }
    }
    return best;
}

} // namespace

Stack Diagram::stackWith(Placed placed) const
{
    Stack stack = unclearedStack(*this, placed);
    stack.remove(stack.fullRows());
    return stack;
}

bool Diagram::canBeFinished(Placed placed) const
{
    std::vector<bool> isTried(std::size_t{1} << parts.size());
    return finishes(*this, placed, isTried);
}

Diagram Diagram::mirrored() const
{
    Diagram mirror = *this;
    std::ranges::reverse(mirror.base.columns);
    for (Part& part : mirror.parts) {
        part.type = mirrorOf(part.type);
        for (Point& cell : part.cells)
            cell.x = kStackWidth - 1 - cell.x;
    }
    return mirror;
}

OpenerMatch matchOpener(const OpenerBook& book, std::span<const OpeningMove> moves)
{
    const Opener* found = nullptr;
    Fit best;
    for (const Opener& opener : book) {
        std::vector<Diagram> diagrams = opener.diagrams;
        for (const Diagram& diagram : opener.diagrams)
            diagrams.push_back(diagram.mirrored());
        if (const Fit fit = fitOf(diagrams, moves); best < fit) {
            best = fit;
            found = &opener;
        }
    }
    if (found == nullptr)
        return {};
    const auto emptied =
        static_cast<std::size_t>(std::ranges::find(moves, Stack(), &OpeningMove::after) - moves.begin());
    const bool endsInPerfectClear = emptied < std::min(moves.size(), best.moves + kMostPiecesToPerfectClear);
    return {found, endsInPerfectClear ? emptied + 1 : best.moves};
}

} // namespace stackwell
