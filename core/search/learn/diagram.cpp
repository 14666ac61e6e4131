#include "diagram.h"

#include "kernels.h"

#include <algorithm>

namespace stackwell {

namespace {

Stack unclearedStack(const Diagram& diagram, Diagram::Placed placed)
{
    Stack stack = diagram.base;
    for (std::size_t i = 0; i < diagram.parts.size(); ++i) {
        for (const Point cell : diagram.parts[i].cells)
            stack.columns[cell.x] |= placed[i] ? rowBit(cell.y) : 0;
    }
    return stack;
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
        if (!placed[i] && !diagram.spotsFor(i, placed).empty()
            && finishes(diagram, Diagram::Placed(placed).set(i), isTried))
            return true;
    }
    return false;
}

} // namespace

Stack Diagram::stackWith(Placed placed) const
{
    Stack stack = unclearedStack(*this, placed);
    stack.remove(stack.fullRows());
    return stack;
}

std::vector<Spot> Diagram::spotsFor(std::size_t part, Placed placed, KickSet kicks) const
{
    const Part& wanted = parts[part];
    const Column cleared = unclearedStack(*this, placed).fullRows();
    // A spin comes too early while its rows have other gaps.
    const Column unfinishedRows = wanted.isSpin
        ? unclearedStack(*this, Placed().set()).fullRows() & ~unclearedStack(*this, Placed(placed).set(part)).fullRows()
        : 0;
    if (std::ranges::any_of(wanted.cells, [&](Point cell) { return (unfinishedRows & rowBit(cell.y)) != 0; }))
        return {};
    Squares cells = wanted.cells;
    for (Point& cell : cells)
        cell.y -= std::popcount(cleared & lowestRows(cell.y));
    const Point corner = std::ranges::min(cells);

    SpotList spots;
    kernels().generate(stackWith(placed), wanted.type, kicks, kStandardStartRow, spots);
    std::vector<Spot> found;
    std::copy_if(spots.begin(), spots.end(), std::back_inserter(found), [&](Spot spot) {
        const bool isNear = std::abs(spot.x - corner.x) <= 2 && std::abs(spot.y - corner.y) <= 2;
        return isNear && (!wanted.isSpin || spot.spin != Spin::None)
            && std::ranges::is_permutation(cellsOf(wanted.type, spot), cells);
    });
    return found;
}

bool Diagram::canBeFinished(Placed placed) const
{
    std::vector<bool> isTried(std::size_t{1} << parts.size());
    return finishes(*this, placed, isTried);
}

Squares Diagram::cells() const
{
    Squares all;
    for (const Part& part : parts)
        all.insert(all.end(), part.cells.begin(), part.cells.end());
    return all;
}

Diagram Diagram::mirrored() const
{
    Diagram mirror = *this;
    std::ranges::reverse(mirror.base.columns);
    for (Part& part : mirror.parts)
        part = {mirrorOf(part.type), mirrorOf(part.cells), part.isSpin};
    return mirror;
}

void Diagram::addMove(Tetromino type, Squares cells)
{
    const Column cleared = unclearedStack(*this, Placed().set()).fullRows();
    for (Point& cell : cells) {
        for (int y = 0; y <= cell.y; ++y)
            cell.y += (cleared & rowBit(y)) != 0 ? 1 : 0;
    }
    parts.push_back({type, std::move(cells)});
}

bool Diagram::addParts(const Squares& cells, Tetromino type, bool isSpin)
{
    if (cells.empty())
        return true;
    // Two pieces of one shape may touch, so the first cut that fits need not be the right one.
    for (std::size_t turns = 0; turns < kOrientationCount && parts.size() < kMostPiecesInDiagram; ++turns) {
        const auto cut = cutOut(cells, type, turns);
        if (!cut)
            continue;
        parts.push_back({type, cut->first, isSpin});
        if (addParts(cut->second, type, isSpin))
            return true;
        parts.pop_back();
    }
    return false;
}

Tetromino mirrorOf(Tetromino type)
{
    using enum Tetromino;
    return std::array{I, O, T, L, J, Z, S}[static_cast<std::size_t>(type)];
}

Squares mirrorOf(Squares cells)
{
    for (Point& cell : cells)
        cell.x = kStackWidth - 1 - cell.x;
    return cells;
}

std::optional<std::pair<Squares, Squares>> cutOut(Squares cells, Tetromino type, std::size_t turns)
{
    const Outline outline = outlineOf(type, turns);
    const Squares piece =
        translated({outline.begin(), outline.end()}, std::ranges::min(cells) - std::ranges::min(outline));
    if (std::erase_if(cells, [&](Point cell) { return std::ranges::count(piece, cell) > 0; }) < piece.size())
        return std::nullopt;
    return std::pair(piece, std::move(cells));
}

} // namespace stackwell
