#include "rotation.h"

#include <algorithm>

namespace stackwell {

void PieceForm::setQuarterTurnKicks(const Kicks& offsets)
{
    for (std::size_t from = 0; from < kOrientationCount; ++from) {
        for (const Turn turn : {Turn::Clockwise, Turn::CounterClockwise})
            kicks[from][indexOf(turned(static_cast<Orientation>(from), turn))] = offsets;
    }
}

int spawnColumn(const Squares& squares, BoardSize visible)
{
    const Bounds bounds = boundsOf(squares);
    return std::clamp((visible.width - 1) / 2, -bounds.left, visible.width - 1 - bounds.right);
}

PieceForm classicForm(const Shape& shape, BoardSize visible, KickSet /*kickSet*/)
{
    PieceForm form;
    form.color = shape.color;
    form.squares[0] = shape.squares;
    for (std::size_t i = 1; i < kOrientationCount; ++i) {
        form.squares[i] = form.squares[i - 1];
        std::ranges::transform(form.squares[i], form.squares[i].begin(), turnedClockwise);
    }
    // A shape that looks the same after a quarter turn would only wobble about its pivot.
    if (normalized(form.squares[0]) == normalized(form.squares[1]))
        form.squares.fill(shape.squares);
    form.setQuarterTurnKicks({{0, 0}});
    form.spawnOrigin = {spawnColumn(shape.squares, visible), visible.height - 1 - boundsOf(shape.squares).top};
    return form;
}

} // namespace stackwell
