#pragma once

#include "game_feed.h"

#include <QList>
#include <QVariantAnimation>
#include <QWidget>

namespace stackwell {

/// Names what a lock achieved, for a moment, and counts the back-to-backs for as long as their chain lasts. It stands
/// beside the well, so that it never hides the stack.
class CalloutPanel : public QWidget {
    Q_OBJECT

public:
    explicit CalloutPanel(const GameFeed& model, QWidget* parent = nullptr);

    QStringList texts() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    struct Line {
        QString text;
        qreal sizeEm;
        QColor fill;
    };

    void announceLock(const Lock& lock);
    void announceLevel(int level);
    void announce(QList<Line> lines);
    QList<Line> chainLines() const;
    void paintLine(QPainter& painter, const Line& line, const QRectF& room) const;

    const GameFeed& m_model;
    QList<Line> m_lines;
    QVariantAnimation m_slide; ///< How far the lines have come out from behind the wall, from 0 to 1.
};

} // namespace stackwell
