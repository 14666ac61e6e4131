#pragma once

#include "geometry.h"
#include "recording.h"

#include <QObject>

#include <optional>

class QKeyEvent;
class QWidget;

namespace stackwell {

class BoardBrush;
class GameModel;
class GameView;
class Preferences;

/// Lets the keyboard hold the brush: while it is on, the keys move a cursor over the well instead of the piece.
class KeyBrush : public QObject {
    Q_OBJECT

public:
    /// `screen` is the widget that has the focus during play.
    KeyBrush(GameModel& model, BoardBrush& brush, GameView& view, const Preferences& preferences, QWidget* screen);

    bool isOn() const { return m_isOn; }
    void setOn(bool isOn);

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void toggled();

private:
    bool take(const QKeyEvent& press);
    bool wouldMovePiece(const QKeyEvent& press) const;
    void moveCursor(Point step);
    void followGame();

    GameModel& m_model;
    BoardBrush& m_brush;
    GameView& m_view;
    const Preferences& m_preferences;
    QWidget* m_screen;
    bool m_isOn = false;
    Point m_cursor;
};

} // namespace stackwell
