#pragma once

#include "cell_grid.h"
#include "flash_limit.h"
#include "look.h"
#include "tally.h"

#include <QColor>
#include <QRegion>

#include <optional>
#include <vector>
class QPainter;

namespace stackwell {

/// The brief visual effects on a board. They are only painted: the game never waits for one.
class BoardEffects {
public:
    enum class Layer : std::uint8_t { UnderSquares, OverSquares };

    void addLock(const Lock& lock, const Rulebook& rulebook, const Look& look, Duration now);
    void addWipe(BoardSize visible, const Look& look, Duration now);
    void dropFinished(Duration now);
    void clear() { m_effects.clear(); }

    bool isEmpty() const { return m_effects.empty(); }
    /// Returns the rows whose clearing is being animated, numbered as they were before the clear.
    RowSet sweptRows() const;
    /// Returns all the areas that the effects may paint on, in device pixels.
    QList<QRect> areas(const CellGrid& grid) const;
    void paint(QPainter& painter, const CellGrid& grid, Layer layer, Duration now) const;

private:
    enum class Kind : std::uint8_t { Flash, Trail, Sweep, Wipe };

    struct Effect {
        Kind kind;
        Bounds cells;
        QColor color;
        Duration start;
        Duration length;
    };

    std::vector<Effect> m_effects;
    FlashLimit m_flashes;
    std::optional<Duration> m_lastLock;
};

} // namespace stackwell
