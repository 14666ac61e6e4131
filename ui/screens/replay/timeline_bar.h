#pragma once

#include "game_time.h"

#include <QAbstractSlider>
#include <QPixmap>

class QMouseEvent;
class QPaintEvent;

namespace stackwell {

class ReplayPlayer;

/// A replay's length, with its clears and finesse faults marked. A click or a drag seeks.
class TimelineBar : public QAbstractSlider {
    Q_OBJECT

public:
    explicit TimelineBar(ReplayPlayer& player, QWidget* parent = nullptr);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    qreal xOf(Time time) const;
    void renderMarks();

    ReplayPlayer& m_player;
    QPixmap m_marks; ///< Drawn once and kept, because a long game has thousands of marks.
    bool m_wasPlaying = false;
};

} // namespace stackwell
