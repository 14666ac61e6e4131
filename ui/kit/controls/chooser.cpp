#include "chooser.h"

#include "colors.h"
#include "game_button.h"
#include "lettering.h"

#include <QPainter>

namespace stackwell {

Chooser::Chooser(QWidget* parent)
    : QComboBox(parent)
{
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCursor(Qt::PointingHandCursor);
}

void Chooser::setLabel(const QString& label)
{
    m_label = label;
    setSpokenLabel(label);
    updateGeometry();
    update();
}

void Chooser::setSpokenLabel(const QString& label)
{
    setAccessibleName(label);
    // On Linux, Qt reports the current choice as a combo box's name, so the label goes in the description too.
    setAccessibleDescription(label);
}

void Chooser::offerNumbers(QList<int> values, int chosen, const std::function<QString(int)>& textOf)
{
    if (!values.contains(chosen))
        values.insert(std::ranges::lower_bound(values, chosen), chosen);
    clear();
    for (const int value : std::as_const(values))
        addItem(textOf(value), value);
    setCurrentIndex(findData(chosen));
}

QSize Chooser::sizeHint() const
{
    const QFontMetrics metrics(styledFont(*this, TextStyle::Strong));
    int widest = 0;
    for (int i = 0; i < count(); ++i)
        widest = std::max(widest, metrics.horizontalAdvance(itemText(i)));
    const int label = QFontMetrics(styledFont(*this, TextStyle::Small)).horizontalAdvance(m_label);
    return {label + std::min(widest, ems(*this, m_widestEm)) + ems(*this, 4.2), controlHeight(*this)};
}

QSize Chooser::minimumSizeHint() const
{
    return {sizeHint().width() * 4 / 5, controlHeight(*this)};
}

void Chooser::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(isEnabled() ? 1 : 0.6);
    const qreal em = emOf(*this);
    const QRectF body = paintControl(painter, *this, palette().color(underMouse() ? role::kLitCard : role::kCard),
                                     palette().color(role::kEdge));
    const auto mirrored = [this](const QRectF& area) {
        return isRightToLeft() ? area.translated(width() - area.right() - area.left(), 0) : area;
    };
    QRectF rest = body.adjusted(0.8 * em, 0, -1.9 * em, 0);

    painter.setFont(styledFont(*this, TextStyle::Small));
    painter.setPen(palette().color(role::kQuietText));
    drawFitted(painter, mirrored(rest), Qt::AlignLeft, m_label);
    rest.setLeft(rest.left() + QFontMetricsF(painter.font()).horizontalAdvance(m_label) + 0.6 * em);
    painter.setFont(styledFont(*this, TextStyle::Strong));
    painter.setPen(palette().color(role::kText));
    drawFitted(painter, mirrored(rest), Qt::AlignLeft, currentText());

    const QRectF arrow = mirrored({body.right() - 1.4 * em, body.center().y() - 0.15 * em, 0.6 * em, 0.3 * em});
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette().color(role::kQuietText), em / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({arrow.topLeft(), {arrow.center().x(), arrow.bottom()}, arrow.topRight()}));
}

} // namespace stackwell
