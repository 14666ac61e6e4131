#pragma once

#include "game_feed.h"
#include "well_label.h"

#include <QWidget>

namespace stackwell {

class BoardView;
class GarbageMeter;
class Preferences;

/// One of many wells: its board and its waiting garbage, under its player's name and above its target's.
class SmallWell : public QWidget {
    Q_OBJECT

public:
    struct Aim {
        QString targetName;
        bool isAtViewer = false; ///< It attacks the player who is looking.
        bool isViewersTarget = false;

        bool operator==(const Aim&) const = default;
    };

    SmallWell(const GameFeed& game, const Preferences& preferences, QWidget* parent);

    /// The side of a cell of the usual board, if the widget had that size.
    static qreal cellSideIn(QSizeF size, qreal em);
    /// The size at which a cell of the usual board has that side.
    static QSize sizeFor(qreal cellSide, qreal em);

    const WellLabel& label() const { return m_label; }
    const Aim& aim() const { return m_aim; }
    void setLabel(const WellLabel& label);
    void setAim(const Aim& aim);
    QPointF meterTop() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void paintName(QPainter& painter) const;
    void paintFoot(QPainter& painter) const;

    const GameFeed& m_game;
    BoardView* m_board;
    GarbageMeter* m_meter;
    WellLabel m_label;
    Aim m_aim;
    QRect m_nameArea;
    QRect m_footArea;
};

} // namespace stackwell
