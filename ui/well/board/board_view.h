#pragma once

#include "board_effects.h"
#include "board_picture.h"
#include "game_feed.h"

#include <QTimer>
#include <QWidget>

namespace stackwell {

class Preferences;

/// Paints the well of a GameFeed, and repaints only the cells that changed.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    const BoardPicture& picture() const { return m_picture; }
    /// The text across the well: a countdown's figure, or a perfect clear.
    const QString& banner() const { return m_banner; }
    /// Outlines those cells, as a place to put the piece.
    void setTarget(const Squares& cells);
    /// Draws a ring around the cell that the keyboard would paint.
    void setCursorCell(std::optional<Point> cell);
    /// Advances the effects by one frame.
    void animate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    CellGrid currentGrid() const;
    BoardPicture currentPicture() const;
    QString currentBanner() const;
    void refresh();
    void startAfresh();
    void showLock(const Lock& lock);
    void updateDeviceRect(const QRect& rect);
    void renderBanner();
    QRect bannerRect() const;

    const GameFeed& m_model;
    const Preferences& m_preferences;
    BoardPicture m_picture;
    BoardEffects m_effects;
    Squares m_target;
    std::optional<Point> m_cursorCell;
    QTimer m_frames; ///< Runs only while something moves.
    Duration m_frameTime{};
    QString m_banner;
    QPixmap m_bannerPixmap;
    std::optional<Duration> m_perfectClearUntil;
    Duration m_warnsUntil{}; ///< The danger warning stays on until this time, so that it cannot flicker.
    bool m_showsEffects = true;
    bool m_showsGhost = true;
    bool m_showsGrid = true;
};

} // namespace stackwell
