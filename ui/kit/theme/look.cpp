#include "look.h"

#include "geometry.h"

#include <QColor>
#include <QRgb>

#include <array>

namespace stackwell {

namespace {

/// Colours for I, O, T, J, L, S and Z, one row for each kind of colour blindness. They are as near to the usual colours
/// as they can be while all seven, garbage and the well stay distinct, both with that colour blindness and without.
constexpr std::array<std::array<QRgb, kTetrominoCount>, 3> kColorBlindPieces{{
    {0x39caf1, 0xffce3d, 0x810fe8, 0x0082ff, 0xd0740e, 0x32da7e, 0xed4d56},
    {0x42dcf9, 0xfdd52d, 0xb565ea, 0x1e6ffd, 0xda7229, 0x69f88e, 0xdf3d63},
    {0x52e3ff, 0xf2cc3b, 0xeb70ff, 0x8e46af, 0xc16a08, 0x009e3b, 0xf04759},
}};

} // namespace

Look::Look(Choices choices)
    : m_choices(std::move(choices))
    , m_palette(gamePalette(m_choices.scheme, m_choices.contrast))
    , m_cells(m_choices.style, m_palette.color(role::kText),
              m_choices.contrast == Contrast::High ? CellPainter::Outlines::All : CellPainter::Outlines::None,
              m_choices.joinsPieces ? CellPainter::Pieces::Joined : CellPainter::Pieces::Loose)
{
}

CellPaint Look::paintOf(const ShapeSet& set, ShapeId shape) const
{
    QColor color = toColor(set[shape].color);
    if (m_choices.pieceColors != PieceColors::Standard)
        color = kColorBlindPieces.at(static_cast<std::size_t>(m_choices.pieceColors) - 1)
                    .at(indexOf(shape) % kTetrominoCount);
    return {color.rgb(), m_choices.showsPatterns ? std::optional(shape) : std::nullopt};
}

CellPaint Look::paintOf(const Rulebook& rulebook, std::optional<ShapeId> shape) const
{
    if (!shape)
        return garbage();
    CellPaint paint = paintOf(rulebook.setup().shapes, *shape);
    // Take the colour from the piece's form, because a rule set may have colours of its own, as Arcade does.
    if (m_choices.pieceColors == PieceColors::Standard)
        paint.color = toColor(rulebook.form(*shape).color).rgb();
    return paint;
}

} // namespace stackwell
