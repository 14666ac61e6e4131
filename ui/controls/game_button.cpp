#include "controls/game_button.h"

#include "theme/colors.h"
#include "theme/lettering.h"

#include <QKeyEvent>
#include <QPainter>

namespace stackwell {

GameButton::GameButton(Weight weight, QWidget* parent)
    : QPushButton(parent)
    , m_weight(weight)
{
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setCursor(Qt::PointingHandCursor);
}

QSize GameButton::sizeHint() const
{
    const bool isQuiet = m_weight == Weight::Quiet;
    const QFontMetrics metrics(styledFont(*this, isQuiet ? TextStyle::Body : TextStyle::Strong));
    return {metrics.horizontalAdvance(text()) + ems(*this, isQuiet ? 1.8 : 3), controlHeight(*this)};
}

QSize GameButton::minimumSizeHint() const
{
    return {sizeHint().width() * 3 / 4, controlHeight(*this)};
}

void GameButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor text = palette().color(role::kText);
    QColor fill = palette().color(m_weight == Weight::Primary ? role::kAccent : role::kLitCard);
    if (isDown() || underMouse())
        fill = mixed(fill, isDown() ? palette().color(role::kWell) : text, 0.12);
    else if (m_weight == Weight::Quiet)
        fill = Qt::transparent;
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRectF body = paintControl(painter, *this, fill, Qt::transparent);

    const bool isQuiet = m_weight == Weight::Quiet;
    painter.setFont(styledFont(*this, isQuiet ? TextStyle::Body : TextStyle::Strong));
    if (m_weight == Weight::Primary)
        painter.setPen(palette().color(role::kOnAccent));
    else
        painter.setPen(isQuiet && !underMouse() && !hasFocus() ? palette().color(role::kQuietText) : text);
    drawFitted(painter, body.adjusted(4, 0, -4, 0), Qt::AlignHCenter, this->text());
}

void GameButton::keyPressEvent(QKeyEvent* event)
{
    // Outside a dialog, Qt's buttons ignore Enter.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter)
        QPushButton::keyPressEvent(event);
    else if (!event->isAutoRepeat())
        click();
}

QRectF paintControl(QPainter& painter, const QWidget& control, const QColor& fill, const QColor& edge)
{
    const qreal em = emOf(control);
    const qreal ring = std::max(1.0, std::round(em / 8));
    const QRectF body = QRectF(control.rect()).adjusted(2 * ring, 2 * ring, -2 * ring, -2 * ring);
    paintCard(painter, body, 0.5 * em, fill, edge);
    if (control.hasFocus())
        paintCard(painter, control.rect(), 0.5 * em + 1.5 * ring, Qt::transparent, control.palette().color(role::kText),
                  ring);
    return body;
}

int controlHeight(const QWidget& control)
{
    return ems(control, 3.1);
}

} // namespace stackwell
