#pragma once

#include "cell_grid.h"
#include "cell_painter.h"
#include "game.h"
#include "look.h"

#include <QPalette>
#include <QRegion>

namespace stackwell {

struct Tile {
    CellPaint paint; ///< A colour of 0 means an empty cell.
    CellLook look = CellLook::Settled;
    Joins joins{};

    bool operator==(const Tile&) const = default;
};

/// What a board shows, cell by cell: a value, so that two can be compared for what must be repainted.
class BoardPicture {
public:
    BoardPicture() = default;
    /// Creates a picture of an empty well.
    BoardPicture(const CellGrid& grid, bool showsGrid);

    /// Adds the settled squares, leaving a gap at each of `openRows`, where a cleared row stood.
    void addStack(const Game& game, const Look& look, RowSet openRows = {});
    void addPiece(const Rulebook& rulebook, const Piece& piece, const Look& look, CellLook cellLook);
    void addCell(Point cell, Tile tile);

    void addTarget(const Squares& cells, const QColor& color);

    const CellGrid& grid() const { return m_grid; }
    Tile at(Point cell) const { return m_tiles[cell.y * m_grid.columns + cell.x]; }
    bool warns() const { return m_warns; }
    void setWarns(bool warns) { m_warns = warns; }
    /// Returns the areas that differ, in device pixels, or nothing if the whole picture must be repainted.
    std::optional<QList<QRect>> differencesFrom(const BoardPicture& other) const;

    /// paintWell() and paintSquares() take a painter in device pixels, and may skip what lies outside `area`.
    void paintWell(QPainter& painter, const QRect& area, const QPalette& palette) const;
    void paintSquares(QPainter& painter, const QRect& area, const CellPainter& cells) const;
    /// Paints the frame, the well and the squares together, for a picture without effects.
    void paint(QPainter& painter, const Look& look) const;

private:
    CellGrid m_grid;
    std::vector<Tile> m_tiles;
    bool m_showsGrid = true;
    bool m_warns = false;
};

} // namespace stackwell
