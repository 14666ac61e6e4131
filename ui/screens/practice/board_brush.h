#pragma once

#include "board.h"

#include <QObject>

#include <optional>

class QEvent;

namespace stackwell {

class BoardView;
class GameModel;

/// Paints on the well in Practice, and lets the mouse do so. A stroke that begins on a filled cell, or with the right
/// button, erases; one undo takes it all back.
class BoardBrush : public QObject {
    Q_OBJECT

public:
    BoardBrush(GameModel& model, BoardView& view);

    Cell color() const { return m_color; }
    /// Cycles through garbage and the game's shapes.
    void nextColor();

    void beginStroke(Point cell);
    /// Does nothing outside a stroke.
    void drawTo(Point end);
    void endStroke() { m_stroke.reset(); }
    bool isInStroke() const { return m_stroke.has_value(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void colorChanged();

private:
    struct Stroke {
        Cell cell;
        Point last;
        bool hasPainted = false;
    };

    GameModel& m_model;
    BoardView& m_view;
    Cell m_color = Cell::garbage();
    std::optional<Stroke> m_stroke;
};

} // namespace stackwell
