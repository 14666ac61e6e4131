#include "game_button.h"

#include "arrow_focus.h"
#include "colors.h"
#include "lettering.h"

#include <QKeyEvent>
#include <QPainter>

namespace stackwell {

namespace {

constexpr qreal kSwatchEm = 1.4;

/// Draws the symbol in a square from -1 to 1.
void paintSymbol(QPainter& painter, GameButton::Symbol symbol)
{
    if (symbol == GameButton::Symbol::Pause) {
        painter.drawRects(QList<QRectF>{{-0.8, -1, 0.6, 2}, {0.2, -1, 0.6, 2}});
    } else if (symbol == GameButton::Symbol::Play) {
        painter.drawPolygon(QPolygonF({{-0.7, -1}, {1, 0}, {-0.7, 1}}));
    } else if (symbol == GameButton::Symbol::Menu) {
        painter.drawRects(QList<QRectF>{{-1, -0.9, 2, 0.36}, {-1, -0.18, 2, 0.36}, {-1, 0.54, 2, 0.36}});
    } else {
        painter.scale(symbol == GameButton::Symbol::Next ? 1 : -1, 1);
        painter.drawPolygon(QPolygonF({{-0.9, -0.9}, {0.5, 0}, {-0.9, 0.9}}));
        painter.drawRect(QRectF(0.5, -0.9, 0.35, 1.8));
    }
}

} // namespace

GameButton::GameButton(Weight weight, QWidget* parent)
    : QPushButton(parent)
    , m_weight(weight)
{
    setAttribute(Qt::WA_Hover);
    setAttribute(Qt::WA_LayoutUsesWidgetRect);
    setCursor(Qt::PointingHandCursor);
}

void GameButton::setSymbol(Symbol symbol, const QString& meaning)
{
    m_symbol = symbol;
    setAccessibleName(meaning);
    setToolTip(meaning);
    update();
}

void GameButton::setSwatch(const QColor& color)
{
    if (!std::exchange(m_swatch, color).isValid())
        updateGeometry();
    update();
}

QSize GameButton::sizeHint() const
{
    if (m_symbol)
        return {controlHeight(*this), controlHeight(*this)};
    const bool isQuiet = m_weight == Weight::Quiet;
    const QFontMetrics metrics(styledFont(*this, isQuiet ? TextStyle::Body : TextStyle::Strong));
    return {metrics.horizontalAdvance(text()) + ems(*this, (isQuiet ? 1.8 : 3) + (m_swatch.isValid() ? kSwatchEm : 0)),
            controlHeight(*this)};
}

QSize GameButton::minimumSizeHint() const
{
    return {sizeHint().width() * 3 / 4, controlHeight(*this)};
}

void GameButton::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const QColor text = palette().color(role::kText);
    const bool isLit = m_weight == Weight::Primary || isChecked();
    QColor fill = palette().color(isLit ? role::kAccent : role::kLitCard);
    if (isDown() || underMouse())
        fill = mixed(fill, isDown() ? palette().color(role::kWell) : text, 0.12);
    else if (m_weight == Weight::Quiet)
        fill = Qt::transparent;
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    // A normal button gets an edge, because its fill alone hardly stands out from a light backdrop.
    const QColor outline = outlineIn(palette());
    const QColor edge = outline.alpha() > 0 ? outline : palette().color(role::kEdge);
    QRectF body = paintControl(painter, *this, fill, m_weight == Weight::Normal ? edge : Qt::transparent);

    const bool isQuiet = m_weight == Weight::Quiet;
    painter.setFont(styledFont(*this, isQuiet ? TextStyle::Body : TextStyle::Strong));
    if (isLit)
        painter.setPen(palette().color(role::kOnAccent));
    else
        painter.setPen(isQuiet && !underMouse() && !hasFocus() ? palette().color(role::kQuietText) : text);
    const qreal em = emOf(*this);
    if (m_swatch.isValid()) {
        const qreal left = isRightToLeft() ? body.right() - 1.4 * em : body.left() + 0.4 * em;
        paintCard(painter, {left, body.center().y() - em / 2, em, em}, em / 5, m_swatch, Qt::transparent);
        isRightToLeft() ? body.setRight(left) : body.setLeft(left + em);
    }
    if (!m_symbol) {
        drawFitted(painter, body.adjusted(4, 0, -4, 0), Qt::AlignHCenter, this->text());
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    painter.translate(body.center());
    painter.scale(em / 2, em / 2);
    paintSymbol(painter, *m_symbol);
}

void GameButton::keyPressEvent(QKeyEvent* event)
{
    if (moveFocusByArrow(*this, *event))
        return;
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
