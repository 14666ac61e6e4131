#include "turn_preview.h"

#include "colors.h"
#include "lettering.h"
#include "names.h"
#include "theme.h"

#include <QPaintEvent>
#include <QPainter>

namespace stackwell {

TurnPreview::TurnPreview(QWidget* parent)
    : QWidget(parent)
{
    useGamePalette(this);
    setAccessibleName(tr("The four turns"));
    setMinimumSize(ems(*this, 19), ems(*this, 13));
}

void TurnPreview::setShape(const Shape& shape)
{
    m_shape = shape;

    update();
}

void TurnPreview::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    paintCard(painter, rect(), 0.4 * em, palette().color(role::kBackdrop), palette().color(role::kEdge));
    painter.setFont(styledFont(*this, TextStyle::Label));
    painter.setPen(palette().color(role::kQuietText));
    QRectF band(0.7 * em, 0.3 * em, width() - 1.4 * em, (height() - em) / 2);
    for (const RuleSetId id : {RuleSetId::Modern, RuleSetId::Classic}) {
        drawFitted(painter, {band.topLeft(), QSizeF(band.width(), 1.7 * em)}, Qt::AlignLeft, Names::of(id));
        if (!m_shape.squares.empty())
            paintTurns(painter, band.adjusted(0, 1.7 * em, 0, 0), ruleSet(id).rotation(m_shape, {}, KickSet::Srs));
        band.translate(0, band.height());
    }
}

void TurnPreview::paintTurns(QPainter& painter, const QRectF& area, const PieceForm& form)
{
    Squares swept;
    for (const Squares& squares : form.squares)
        swept.insert(swept.end(), squares.begin(), squares.end());
    const Bounds frame = boundsOf(swept);
    const qreal scale = devicePixelRatio();
    const qreal slot = scale * area.width() / kOrientationCount;
    const int side =
        std::max(1, static_cast<int>(std::min(0.9 * slot, scale * area.height()) / std::max(3, frame.longerSide())));

    painter.save();
    useDevicePixels(painter);
    QPointF center(scale * area.left() + slot / 2, scale * area.center().y());
    for (const Squares& squares : form.squares) {
        const QRect box((center - QPointF(frame.width(), frame.height()) * side / 2).toPoint(),
                        QSize(frame.width(), frame.height()) * side);
        painter.fillRect(box, palette().color(role::kWell));
        for (const Point square : squares)
            lookOf(*this).cells().paintCell(
                painter,
                {box.topLeft() + QPoint(square.x - frame.left, frame.top - square.y) * side, QSize(side, side)},
                {toColor(form.color).rgb()});
        center.rx() += slot;
    }
    painter.restore();
}

} // namespace stackwell
