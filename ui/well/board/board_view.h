#pragma once

#include "board_picture.h"
#include "colors.h"
#include "game_feed.h"

#include <QTimer>
#include <QWidget>

namespace stackwell {

class Preferences;

struct PieceOutline {
    Squares cells;
    std::optional<ShapeId> shape; ///< Gives it that shape's colour, instead of the text's.
    qreal strength = 1;           ///< From 0 to 1.

    bool operator==(const PieceOutline&) const = default;
};

/// Paints the well of a GameFeed, and repaints only the cells that changed.
class BoardView : public QWidget {
    Q_OBJECT

public:
    BoardView(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    const BoardPicture& picture() const { return m_picture; }
    /// The text across the well: a countdown's figure, or a perfect clear.
    const QString& banner() const { return m_banner; }
    /// Outlines those cells, as a place to put the piece.
    void setTarget(const Squares& cells, QPalette::ColorRole color = role::kText);
    /// The same for several pieces. The first lies on top.
    void setOutlines(const QList<PieceOutline>& outlines);
    /// Where the piece in play is meant to go, if that is shown.
    Squares nextOutline() const { return m_outlines.isEmpty() ? m_target : m_outlines.first().cells; }
    /// Where nobody is playing, a ghost would be taken for a move.
    void setGhostAllowed(bool isAllowed);
    /// For one of many wells: the floor does not give, and the warning does not pulse.
    void keepStill() { m_keepsStill = true; }
    /// Draws a ring around the cell that the keyboard would paint.
    void setCursorCell(std::optional<Point> cell);
    /// Where the squares and the ghost are, which no effect may cover. It is empty once the game is over.
    QRegion liveRegion() const;
    /// Advances what moves by one frame.
    void animate();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void paintPart(QPainter& painter, const QRect& part) const;
    CellGrid currentGrid() const;
    BoardPicture currentPicture() const;
    QString currentBanner() const;
    void refresh();
    void startAfresh();
    void showLock(const Lock& lock);
    void updateDeviceRect(const QRect& rect);
    QRect fromDevice(const QRect& rect) const;
    qreal motionStrength() const;
    void followMotion();
    void renderBanner();
    QRect bannerRect() const;

    const GameFeed& m_model;
    const Preferences& m_preferences;
    BoardPicture m_picture;
    RowSet m_openRows; ///< Those of the last clear, which show as gaps while the rules wait for the next piece.
    Squares m_target;
    QPalette::ColorRole m_targetColor = role::kText;
    QList<PieceOutline> m_outlines;
    std::optional<Point> m_cursorCell;
    QTimer m_frames; ///< Runs only while something moves.

    QString m_banner;
    QPixmap m_bannerPixmap;
    int m_bannerTopPx = 0;
    std::optional<Duration> m_perfectClearUntil;
    Duration m_warnsUntil{}; ///< The danger warning stays on until this time, so that it cannot flicker.
    std::optional<Duration>
        m_struckAt; ///< When a hard drop last hit the stack, for as long as the floor gives under it.
    int m_givePx = 0;
    qreal m_warning = 0; ///< How red the frame is, from 0 to 1.
    bool m_showsGhost = true;
    bool m_allowsGhost = true;
    bool m_showsGrid = true;
    bool m_keepsStill = false;
};

} // namespace stackwell
