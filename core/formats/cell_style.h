#pragma once

#include "result.h"

#include <QList>
#include <QMargins>
#include <QString>

#include <cstdint>

namespace stackwell {

/// One layer of a cell's drawing. Lengths are in percent of the cell's side.
struct CellLayer {
    enum class Figure : std::uint8_t { Square, Bevel };

    Figure figure = Figure::Square;
    QMargins inset{};
    int radius = 0;
    int line = 0;     ///< The width of a bevel, or of a square's outline; 0 fills the square.
    int topShade = 0; ///< Percent of the way from the piece's colour to white, or if negative to black.
    int bottomShade = 0;
    int opacityPercent = 100;

    bool operator==(const CellLayer&) const = default;
};

/// How every cell is drawn.
struct CellStyle {
    QString name;
    QList<CellLayer> layers; ///< In painting order, bottom layer first. Never empty.

    bool operator==(const CellStyle&) const = default;
};

Result<CellStyle> parseCellStyle(const QString& text);
/// A style that has no name is named after its file.
Result<CellStyle> readCellStyleFile(const QString& path);

} // namespace stackwell
