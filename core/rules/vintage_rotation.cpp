#include "rotation.h"

namespace stackwell {
namespace {

/// Each tetromino's distinct orientations, in clockwise order. They are listed because no centre of rotation produces
/// them.
using StateTable = std::array<std::vector<Squares>, kTetrominoCount>;

const StateTable& retroStates()
{
    static const StateTable table{{
        {{{-2, 0}, {-1, 0}, {0, 0}, {1, 0}}, {{0, 2}, {0, 1}, {0, 0}, {0, -1}}}, // I
        {{{-1, 0}, {0, 0}, {-1, -1}, {0, -1}}},                                  // O
        {{{-1, 0}, {0, 0}, {1, 0}, {0, -1}},
         {{0, 1}, {-1, 0}, {0, 0}, {0, -1}},
         {{-1, 0}, {0, 0}, {1, 0}, {0, 1}},
         {{0, 1}, {0, 0}, {1, 0}, {0, -1}}}, // T
        {{{-1, 0}, {0, 0}, {1, 0}, {1, -1}},
         {{0, 1}, {0, 0}, {-1, -1}, {0, -1}},
         {{-1, 1}, {-1, 0}, {0, 0}, {1, 0}},
         {{0, 1}, {1, 1}, {0, 0}, {0, -1}}}, // J
        {{{-1, 0}, {0, 0}, {1, 0}, {-1, -1}},
         {{-1, 1}, {0, 1}, {0, 0}, {0, -1}},
         {{1, 1}, {-1, 0}, {0, 0}, {1, 0}},
         {{0, 1}, {0, 0}, {0, -1}, {1, -1}}},                                     // L
        {{{0, 0}, {1, 0}, {-1, -1}, {0, -1}}, {{0, 1}, {0, 0}, {1, 0}, {1, -1}}}, // S
        {{{-1, 0}, {0, 0}, {0, -1}, {1, -1}}, {{1, 1}, {0, 0}, {1, 0}, {0, -1}}}, // Z
    }};
    return table;
}

const StateTable& arcadeStates()
{
    static const StateTable table{{
        {{{-1, 0}, {0, 0}, {1, 0}, {2, 0}}, {{1, 1}, {1, 0}, {1, -1}, {1, -2}}}, // I
        {{{0, 0}, {1, 0}, {0, -1}, {1, -1}}},                                    // O
        {{{-1, 0}, {0, 0}, {1, 0}, {0, -1}},
         {{0, 1}, {-1, 0}, {0, 0}, {0, -1}},
         {{0, 0}, {-1, -1}, {0, -1}, {1, -1}},
         {{0, 1}, {0, 0}, {1, 0}, {0, -1}}}, // T
        {{{-1, 0}, {0, 0}, {1, 0}, {1, -1}},
         {{0, 1}, {0, 0}, {-1, -1}, {0, -1}},
         {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}},
         {{0, 1}, {1, 1}, {0, 0}, {0, -1}}}, // J
        {{{-1, 0}, {0, 0}, {1, 0}, {-1, -1}},
         {{-1, 1}, {0, 1}, {0, 0}, {0, -1}},
         {{1, 0}, {-1, -1}, {0, -1}, {1, -1}},
         {{0, 1}, {0, 0}, {0, -1}, {1, -1}}},                                       // L
        {{{0, 0}, {1, 0}, {-1, -1}, {0, -1}}, {{-1, 1}, {-1, 0}, {0, 0}, {0, -1}}}, // S
        {{{-1, 0}, {0, 0}, {0, -1}, {1, -1}}, {{1, 1}, {0, 0}, {1, 0}, {0, -1}}},   // Z
    }};
    return table;
}

constexpr std::array<Rgb, kTetrominoCount> kArcadeColors{Rgb{0xf4525f}, Rgb{0xfbcb3c}, Rgb{0x2cc9e8}, Rgb{0x4a7dfa},
                                                         Rgb{0xfb923c}, Rgb{0xd95ae0}, Rgb{0x4ccf6d}};

PieceForm formFromStates(const StateTable& table, Tetromino tetromino)
{
    const std::vector<Squares>& states = table[static_cast<std::size_t>(tetromino)];
    PieceForm form;
    for (std::size_t i = 0; i < kOrientationCount; ++i)
        form.squares[i] = states[i % states.size()];
    form.setQuarterTurnKicks({{0, 0}});
    return form;
}

} // namespace

PieceForm retroForm(const Shape& shape, BoardSize visible, KickSet /*kickSet*/)
{
    PieceForm form = formFromStates(retroStates(), tetrominoOf(shape).value());
    form.color = shape.color;
    form.spawnOrigin = {visible.width / 2, visible.height - 1};
    return form;
}

PieceForm arcadeForm(const Shape& shape, BoardSize visible, KickSet /*kickSet*/)
{
    using enum Tetromino;
    const Tetromino tetromino = tetrominoOf(shape).value();
    PieceForm form = formFromStates(arcadeStates(), tetromino);
    form.color = kArcadeColors[static_cast<std::size_t>(tetromino)];
    form.spawnOrigin = {spawnColumn(form.squares[0], visible), visible.height - 1};
    if (tetromino != I && tetromino != O)
        form.setQuarterTurnKicks({{0, 0}, {1, 0}, {-1, 0}});
    form.centerColumnStopsKicks = tetromino == J || tetromino == L || tetromino == T;
    return form;
}

} // namespace stackwell
