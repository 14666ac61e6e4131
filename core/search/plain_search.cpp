#include "plain_search.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace stackwell {

namespace {

/// Brings these values to about the scale of the standard game's, where a hole costs three or four.
constexpr float kPlainScale = 0.4F;

struct Outcome {
    float move;
    float surface;
};

Outcome outcomeOf(const Position& position, const Piece& piece)
{
    int rows = 0;
    const Surface surface = Surface::of(position.boardAfter(piece, &rows));
    const Bounds bounds = boundsOf(position.rulebook.squaresOf(piece));
    const int eroded =
        rows * std::min(rows + 1, static_cast<int>(position.rulebook.form(piece.shape).squares[0].size()));
    const int aboveWell = std::max(0, surface.height + 2 - position.rulebook.setup().size.height);
    return {kPlainScale * (static_cast<float>(eroded) - static_cast<float>(bounds.bottom + bounds.top) / 2),
            -kPlainScale
                * static_cast<float>(surface.rowChanges + surface.columnChanges + 4 * surface.holes + surface.wells
                                     + 20 * aboveWell)};
}

} // namespace

Surface Surface::of(const Board& board)
{
    Surface surface;
    surface.height = board.stackHeight();
    for (int x = 0; x < board.width(); ++x) {
        int filledAbove = 0;
        int wellDepth = 0;
        int cover = 0;
        bool isFreeAbove = true;
        for (int y = surface.height - 1; y >= 0; --y) {
            const bool isFree = board.isFree({x, y});
            const bool isFreeLeft = board.isFree({x - 1, y});
            surface.rowChanges += isFree != isFreeLeft ? 1 : 0;
            surface.columnChanges += std::exchange(isFreeAbove, isFree) != isFree ? 1 : 0;
            wellDepth = isFree && !isFreeLeft && !board.isFree({x + 1, y}) ? wellDepth + 1 : 0;
            surface.wells += wellDepth;
            if (!isFree) {
                ++filledAbove;
            } else if (filledAbove > 0) {
                ++surface.holes;
                cover = filledAbove;
            }
        }
        surface.columnChanges += isFreeAbove ? 1 : 0;
        surface.cover += cover;
    }
    for (int y = 0; y < surface.height; ++y)
        surface.rowChanges += board.isFree({board.width() - 1, y}) ? 1 : 0;
    // Even an empty row has two changes, at the walls, so those are subtracted.
    surface.rowChanges -= 2 * surface.height;
    return surface;
}

std::optional<Choice> searchPlainly(const Position& position, std::span<const Decision> decisions, std::size_t width,
                                    const StopRequest& shouldStop)
{
    std::vector<Choice> choices;
    for (const Decision& decision : decisions) {
        const Outcome outcome = outcomeOf(position, decision.placement.piece);
        choices.push_back({choices.size(), outcome.move + outcome.surface});
    }
    std::ranges::stable_sort(choices, std::greater(), &Choice::value);
    choices.resize(std::min(choices.size(), width));
    for (Choice& choice : choices) {
        if (shouldStop && shouldStop())
            return std::nullopt;
        const Decision& decision = decisions[choice.index];
        const std::optional<Position> later = position.after(decision);
        if (!later) {
            // Either the next piece cannot appear, or it is not known.
            choice.value += position.next.empty() ? 0 : kHopeless / 2;
            continue;
        }
        const float first = outcomeOf(position, decision.placement.piece).move;
        choice.value = kHopeless;
        for (const Decision& second : later->decisions()) {
            const Outcome outcome = outcomeOf(*later, second.placement.piece);
            if (const float value = first + outcome.move + outcome.surface; value > choice.value) {
                const Placement& placement = second.placement;
                choice.value = value;
                choice.continuation = {
                    {placement.piece.shape, position.rulebook.squaresOf(placement.piece), placement.spin}};
            }
        }
    }
    Choice best = choices.empty() ? Choice{0, kHopeless} : std::ranges::max(choices, {}, &Choice::value);
    best.values.assign(decisions.size(), kHopeless);
    for (const Choice& choice : choices)
        best.values[choice.index] = choice.value;
    return best;
}

} // namespace stackwell
