#include "panels/key_list.h"

#include "result.h"
#include "theme/colors.h"
#include "theme/lettering.h"

#include <QFontMetricsF>
#include <QPaintEvent>
#include <QPainter>
#include <QStringList>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stackwell {

namespace {

constexpr qreal kCapShareOfRow = 0.8;

} // namespace

KeyList::KeyList(Qt::Edge edge, QWidget* parent)
    : QWidget(parent)
    , m_edge(edge)
{
}

void KeyList::setHints(const QList<Hint>& hints)
{
    if (std::exchange(m_hints, hints) == hints)
        return;
    QStringList spoken;
    for (const Hint& hint : hints)
        spoken.append(hint.meaning + u": "_s + hint.keys.join(u' '));
    setAccessibleName(spoken.join(u", "));
    update();
}

void KeyList::setColumnCount(int count)
{
    m_columnCount = count;
    update();
}

void KeyList::paintEvent(QPaintEvent* /*event*/)
{
    if (m_hints.isEmpty())
        return;
    QPainter painter(this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    const qsizetype rows = (m_hints.size() + m_columnCount - 1) / m_columnCount;
    const qreal rowHeight = std::floor(std::min(2.1 * emOf(*this), height() / static_cast<qreal>(rows)));
    QRectF area(0, 0, std::floor(static_cast<qreal>(width()) / m_columnCount), height());
    if (m_edge == Qt::BottomEdge)
        area.setTop(height() - rowHeight * static_cast<qreal>(rows - 1) - std::round(rowHeight * kCapShareOfRow));
    for (qsizetype first = 0; first < m_hints.size(); first += rows) {
        paintColumn(painter, m_hints.mid(first, rows), area, rowHeight);
        area.translate(area.width(), 0);
    }
}

void KeyList::paintColumn(QPainter& painter, const QList<Hint>& hints, const QRectF& area, qreal rowHeight) const
{
    const QFontMetricsF metrics(painter.font());
    const qreal em = emOf(*this);
    const qreal capSide = std::round(rowHeight * kCapShareOfRow);
    const qreal gap = std::round(0.25 * em);
    const auto capWidth = [&](const QString& key) {
        return std::round(
            std::clamp(metrics.horizontalAdvance(key) + 0.8 * em, capSide, std::max(capSide, area.width() * 0.42)));
    };

    qreal keysWidth = 0;
    for (const Hint& hint : hints) {
        qreal rowWidth = gap;
        for (const QString& key : hint.keys)
            rowWidth += capWidth(key) + gap;
        keysWidth = std::max(keysWidth, std::min(rowWidth, 0.5 * area.width()));
    }

    qreal top = area.top();
    for (const Hint& hint : hints) {
        qreal x = area.left();
        for (qsizetype i = 0; i < hint.keys.size(); ++i) {
            const QString& key = hint.keys[i];
            const bool isLit = hint.lit.contains(i);
            const QRectF cap(x, top, capWidth(key), capSide);
            paintCard(painter, cap, 0.3 * em, palette().color(isLit ? role::kAccent : role::kCard),
                      palette().color(role::kEdge));
            painter.setPen(palette().color(isLit ? role::kOnAccent : role::kText));
            drawFitted(painter, cap.adjusted(2, 0, -2, 0), Qt::AlignHCenter, key);
            x = cap.right() + gap;
        }
        x = std::max(x + gap, area.left() + keysWidth);
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {x, top, area.right() - x, capSide}, Qt::AlignLeft, hint.meaning);
        top += rowHeight;
    }
}

} // namespace stackwell
