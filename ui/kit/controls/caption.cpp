#include "caption.h"

#include <QPainter>

namespace stackwell {

Caption::Caption(TextStyle style, QPalette::ColorRole color, QWidget* parent)
    : QLabel(parent)
    , m_style(style)
    , m_color(color)
{
    setTextFormat(Qt::PlainText);
}

void Caption::setColor(QPalette::ColorRole color)
{
    m_color = color;
    update();
}

QSize Caption::sizeHint() const
{
    const QFontMetrics metrics(styledFont(*this, m_style));
    return {metrics.size(0, text()).width() + 1, metrics.height()};
}

QSize Caption::minimumSizeHint() const
{
    return {0, sizeHint().height()};
}

int Caption::heightForWidth(int width) const
{
    if (!wordWrap())
        return sizeHint().height();
    return QFontMetrics(styledFont(*this, m_style)).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text()).height();
}

void Caption::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setFont(styledFont(*this, m_style));
    painter.setPen(palette().color(m_color));
    if (wordWrap())
        drawWrapped(painter, contentsRect(), alignment(), text());
    else
        drawFitted(painter, rect(), alignment() & Qt::AlignHorizontal_Mask, text());
}

} // namespace stackwell
