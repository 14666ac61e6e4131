#pragma once

#include "cell_painter.h"
#include "cell_style.h"
#include "colors.h"
#include "preference_list.h"
#include "rulebook.h"
#include "shape.h"
#include "style_library.h"

#include <QPalette>

#include <optional>

namespace stackwell {

/// The colours and cells of everything that the game paints itself.
class Look {
public:
    struct Choices {
        Scheme scheme = Scheme::Dark;
        Contrast contrast = Contrast::Usual;
        PieceColors pieceColors = PieceColors::Standard;
        bool showsPatterns = false;
        bool showsScenes = true;
        bool joinsPieces = true;
        qreal effectsStrength = 1; ///< From 0, which also stands for reduced motion, to 1.
        CellStyle style = StyleLibrary::usual();

        bool operator==(const Choices&) const = default;
    };

    explicit Look(Choices choices);

    const Choices& choices() const { return m_choices; }
    const QPalette& palette() const { return m_palette; }
    const CellPainter& cells() const { return m_cells; }

    CellPaint paintOf(const ShapeSet& set, ShapeId shape) const;
    /// Returns the paint for garbage if `shape` is empty.
    CellPaint paintOf(const Rulebook& rulebook, std::optional<ShapeId> shape) const;
    CellPaint garbage() const { return {m_palette.color(role::kGarbage).rgb()}; }

private:
    Choices m_choices;
    QPalette m_palette;
    CellPainter m_cells;
};

} // namespace stackwell
