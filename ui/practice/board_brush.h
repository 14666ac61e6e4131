#pragma once

#include "board.h"

#include <QObject>

#include <optional>

class QEvent;

namespace stackwell {

class BoardView;
class GameModel;

/// Lets the mouse paint on the well in Practice. A stroke that begins on a filled cell, or with the right button,
/// erases.
class BoardBrush : public QObject {
    Q_OBJECT

public:
    BoardBrush(GameModel& model, BoardView& view);

    /// Garbage, if the chosen shape was of an earlier game's larger set.
    Cell color() const;
    /// Through garbage and the game's shapes.
    void nextColor();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void colorChanged();

private:
    struct Stroke {
        Cell cell;
        Point last;
        bool hasPainted = false;
    };

    void drawTo(Point end);

    GameModel& m_model;
    BoardView& m_view;
    Cell m_color = Cell::garbage();
    std::optional<Stroke> m_stroke;
};

} // namespace stackwell
