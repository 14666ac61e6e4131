#include "quality_graph.h"

#include "colors.h"
#include "lettering.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPolygonF>

#include <algorithm>

namespace stackwell {

QualityGraph::QualityGraph(QWidget* parent)
    : QWidget(parent)
{

    setAccessibleName(tr("Quality of the stack"));

    setCursor(Qt::PointingHandCursor);
}

void QualityGraph::setReview(const Review& review)
{
    m_qualities.clear();
    for (const ReviewedMove& move : review.moves)
        m_qualities.push_back(move.quality);
    m_mistakes = review.mistakes;
    update();
}

void QualityGraph::setCurrent(std::size_t move)
{
    m_current = move;
    update();
}

void QualityGraph::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    paintCard(painter, rect(), 0.4 * em, palette().color(role::kBackdropFoot), outlineIn(palette()));
    painter.setFont(styledFont(*this, TextStyle::Label));
    painter.setPen(palette().color(role::kQuietText));
    drawFitted(painter, {em, 0.3 * em, width() - 2 * em, 1.5 * em}, Qt::AlignLeft, accessibleName());
    if (m_qualities.empty())
        return;

    QPolygonF line;
    for (std::size_t move = 0; move < m_qualities.size(); ++move)
        line.append(placeOf(move));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette().color(role::kAccent), 0.18));
    painter.drawPolygon(line + QList<QPointF>{{line.last().x(), plot().bottom()}, {line.first().x(), plot().bottom()}});
    painter.fillRect(QRectF(placeOf(m_current).x() - 0.5, plot().top(), 1, plot().height()),
                     palette().color(role::kText));
    painter.setPen(QPen(palette().color(role::kAccent), em / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    painter.setBrush(palette().color(role::kDanger));
    for (const std::size_t move : m_mistakes)
        painter.drawEllipse(placeOf(move), 0.38 * em, 0.38 * em);
}

void QualityGraph::mousePressEvent(QMouseEvent* event)
{
    const qreal share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    if (!m_qualities.empty())
        emit movePicked(
            std::min(static_cast<std::size_t>(share * static_cast<qreal>(m_qualities.size())), m_qualities.size() - 1));
}

QRectF QualityGraph::plot() const
{
    const qreal em = emOf(*this);
    return QRectF(rect()).adjusted(em, 2 * em, -em, -0.7 * em);
}

QPointF QualityGraph::placeOf(std::size_t move) const
{
    const QRectF area = plot();
    return {area.left() + area.width() * (static_cast<qreal>(move) + 0.5) / static_cast<qreal>(m_qualities.size()),
            area.bottom() - area.height() * m_qualities[move]};
}

} // namespace stackwell
