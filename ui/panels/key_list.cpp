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

void KeyList::paintEvent(QPaintEvent* /*event*/)
{
    if (m_hints.isEmpty())
        return;
    QPainter painter(this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    const QFontMetricsF metrics(painter.font());
    const qreal em = emOf(*this);
    const qreal rowHeight =
        std::floor(std::min(2.1 * em, static_cast<qreal>(height()) / static_cast<qreal>(m_hints.size())));
    const qreal capSide = std::round(rowHeight * 0.8);
    const qreal gap = std::round(0.25 * em);
    const auto capWidth = [&](const QString& key) {
        return std::round(
            std::clamp(metrics.horizontalAdvance(key) + 0.8 * em, capSide, std::max(capSide, width() * 0.42)));
    };

    qreal keysWidth = 0;
    for (const Hint& hint : m_hints) {
        qreal rowWidth = gap;
        for (const QString& key : hint.keys)
            rowWidth += capWidth(key) + gap;
        keysWidth = std::max(keysWidth, std::min(rowWidth, 0.5 * width()));
    }

    qreal top = m_edge == Qt::TopEdge ? 0 : height() - rowHeight * static_cast<qreal>(m_hints.size() - 1) - capSide;
    for (const Hint& hint : m_hints) {
        qreal x = 0;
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
        x = std::max(x + gap, keysWidth);
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {x, top, width() - x, capSide}, Qt::AlignLeft, hint.meaning);
        top += rowHeight;
    }
}

} // namespace stackwell
