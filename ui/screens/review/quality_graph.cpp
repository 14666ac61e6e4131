#include "quality_graph.h"

#include "colors.h"
#include "lettering.h"
#include "verdict_marks.h"

#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QPolygonF>

#include <algorithm>

namespace stackwell {

QualityGraph::QualityGraph(const Review& review, QWidget* parent)
    : QWidget(parent)
    , m_review(review)
{

    setAccessibleName(tr("Quality of the stack"));

    setCursor(Qt::PointingHandCursor);
}

void QualityGraph::setCurrent(std::optional<std::size_t> move)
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
    if (m_review.moves.empty())
        return;

    QPolygonF line;
    for (std::size_t move = 0; move < m_review.moves.size(); ++move)
        line.append(placeOf(move));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette().color(role::kAccent), 0.18));
    painter.drawPolygon(line + QList<QPointF>{{line.last().x(), plot().bottom()}, {line.first().x(), plot().bottom()}});
    if (m_current && *m_current < m_review.moves.size())
        painter.fillRect(QRectF(placeOf(*m_current).x() - 0.5, plot().top(), 1, plot().height()),
                         palette().color(role::kText));
    painter.setPen(QPen(palette().color(role::kAccent), em / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(line);
    painter.setPen(Qt::NoPen);
    for (std::size_t move = 0; move < m_review.moves.size(); ++move) {
        const std::optional<Judgement>& judgement = m_review.moves[move].judgement;
        if (!judgement || !judgement->finding)
            continue;
        // Each kind has its own size or shape, besides its colour.
        const qreal radius = em
            * (judgement->verdict == Verdict::Blunder ? 0.45
                   : judgement->isMistake()           ? 0.34
                                                      : 0.22);
        painter.setPen(judgement->isChance ? QPen(palette().color(role::kAccent), em / 9) : Qt::NoPen);
        painter.setBrush(palette().color(judgement->isChance ? role::kBackdropFoot : colorOf(*judgement)));
        painter.drawEllipse(placeOf(move), radius, radius);
    }
}

void QualityGraph::mousePressEvent(QMouseEvent* event)
{
    const qreal share = std::clamp((event->position().x() - plot().left()) / plot().width(), 0.0, 1.0);
    if (!m_review.moves.empty())
        emit movePicked(std::min(static_cast<std::size_t>(share * static_cast<qreal>(m_review.moves.size())),
                                 m_review.moves.size() - 1));
}

QRectF QualityGraph::plot() const
{
    const qreal em = emOf(*this);
    return QRectF(rect()).adjusted(em, 1.9 * em, -em, -0.5 * em);
}

QPointF QualityGraph::placeOf(std::size_t move) const
{
    const QRectF area = plot();
    return {area.left() + area.width() * (static_cast<qreal>(move) + 0.5) / static_cast<qreal>(m_review.moves.size()),
            area.bottom() - area.height() * m_review.moves[move].quality};
}

} // namespace stackwell
