#include "opener_book.h"

#include <algorithm>
#include <bit>

namespace stackwell {

namespace {

/// Fewer pieces of a first bag could be the start of anything.
constexpr std::size_t kPiecesToTellOpener = 5;
constexpr std::size_t kMostPiecesToPerfectClear = 8;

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

std::vector<Diagram> Opener::diagramsWithMirrors() const
{
    std::vector<Diagram> all = diagrams;
    for (const Diagram& diagram : diagrams)
        all.push_back(diagram.mirrored());
    return all;
}

OpenerMatch matchOpener(const OpenerBook& book, std::span<const OpeningMove> moves)
{
    const Opener* found = nullptr;
    Fit best;
    for (const Opener& opener : book) {
        if (const Fit fit = fitOf(opener.diagramsWithMirrors(), moves); best < fit) {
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
