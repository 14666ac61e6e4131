#include "key_list.h"

#include "colors.h"
#include "lettering.h"
#include "result.h"

#include <QFontMetricsF>
#include <QPaintEvent>
#include <QPainter>
#include <QPen>
#include <QPolygonF>
#include <QStringList>
#include <QStringView>

#include <algorithm>
#include <cmath>
#include <utility>

namespace stackwell {

namespace {

constexpr qreal kKeyRowEm = 1.9;
constexpr qreal kCapShareOfRow = 0.8;
constexpr qreal kArrowWidthEm = 0.85;
constexpr qreal kSmallestMeaningShare = 0.85;
/// Each arrow is a quarter turn clockwise from the one before.
constexpr QStringView kArrows = u"→↓←↑";

bool isArrows(const QString& key)
{
    return std::ranges::all_of(key, [](QChar sign) { return kArrows.contains(sign); });
}

/// Draws arrows as lines, not as text: common fonts lack them, and searching for a font that has them slows start-up.
void paintArrows(QPainter& painter, QPointF center, qreal em, const QString& arrows)
{
    const qreal width = kArrowWidthEm * em;
    center.rx() -= width * static_cast<qreal>(arrows.size() - 1) / 2;
    for (const QChar arrow : arrows) {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(center);
        painter.rotate(90.0 * static_cast<qreal>(kArrows.indexOf(arrow)));
        painter.scale(em, em);
        painter.setPen(QPen(painter.pen().color(), 0.095, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawLine(QLineF(-0.3, 0, 0.3, 0));
        painter.drawPolyline(QPolygonF({{0.06, -0.24}, {0.3, 0}, {0.06, 0.24}}));
        painter.restore();
        center.rx() += width;
    }
}

} // namespace

KeyList::KeyList(Qt::Edge edge, QWidget* parent)
    : QWidget(parent)
    , m_edge(edge)
{
}

void KeyList::setHints(const QList<Hint>& hints)
{
    const QList<Hint> before = std::exchange(m_hints, hints);
    if (before == hints)
        return;
    if (before.size() != hints.size())
        emit countChanged();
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

QSize KeyList::sizeHint() const
{
    const qsizetype rows = (m_hints.size() + m_columnCount - 1) / m_columnCount;
    return {ems(*this, 10), ems(*this, kKeyRowEm * static_cast<qreal>(rows))};
}

void KeyList::paintEvent(QPaintEvent* /*event*/)
{
    if (m_hints.isEmpty())
        return;
    QPainter painter(this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    const qsizetype rows = (m_hints.size() + m_columnCount - 1) / m_columnCount;
    const qreal rowHeight = std::floor(std::min(kKeyRowEm * emOf(*this), height() / static_cast<qreal>(rows)));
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
        const qreal label =
            isArrows(key) ? kArrowWidthEm * em * static_cast<qreal>(key.size()) : metrics.horizontalAdvance(key);
        return std::round(std::clamp(label + 0.8 * em, capSide, std::max(capSide, area.width() * 0.42)));
    };

    qreal keysWidth = 0;
    for (const Hint& hint : hints) {
        qreal rowWidth = gap;
        for (const QString& key : hint.keys)
            rowWidth += capWidth(key) + gap;
        keysWidth = std::max(keysWidth, std::min(rowWidth, 0.5 * area.width()));
    }

    // The meanings shrink together, so that the list keeps to one size of type.
    const QFont keyFont = painter.font();
    QFont meaningFont = keyFont;
    for (const Hint& hint : hints)
        meaningFont = shrunkToFit(meaningFont, hint.meaning, area.width() - keysWidth,
                                  keyFont.pixelSize() * kSmallestMeaningShare);

    qreal top = area.top();
    for (const Hint& hint : hints) {
        qreal x = area.left();
        for (qsizetype i = 0; i < hint.keys.size(); ++i) {
            const QString& key = hint.keys[i];
            const bool isLit = hint.lit.contains(i);
            const QRectF cap(x, top, capWidth(key), capSide);
            paintCard(painter, cap, 0.3 * em, palette().color(isLit ? role::kAccent : role::kLitCard),
                      palette().color(role::kEdge));
            painter.setPen(palette().color(isLit ? role::kOnAccent : role::kText));
            if (isArrows(key))
                paintArrows(painter, cap.center(), em, key);
            else
                drawFitted(painter, cap.adjusted(2, 0, -2, 0), Qt::AlignHCenter, key);
            x = cap.right() + gap;
        }
        x = std::max(x + gap, area.left() + keysWidth);
        painter.setPen(palette().color(role::kQuietText));
        painter.setFont(meaningFont);
        drawFitted(painter, {x, top, area.right() - x, capSide}, Qt::AlignLeft, hint.meaning);
        painter.setFont(keyFont);
        top += rowHeight;
    }
}

} // namespace stackwell
