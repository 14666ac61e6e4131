#include "shapes_line.h"

#include "card_pictures.h"
#include "colors.h"
#include "names.h"

#include <QPainter>
#include <QStyle>

namespace stackwell {

void ShapesLine::setShapes(const std::optional<NamedShapeSet>& named)
{
    m_named = named;
    setAccessibleName(named ? Names::descriptionOf(*named) : QString());
    update();
}

QSize ShapesLine::sizeHint() const
{
    return {ems(*this, 10), ems(*this, 2.4)};
}

void ShapesLine::paintEvent(QPaintEvent* /*event*/)
{
    if (!m_named)
        return;
    QPainter painter(this);
    const int pieces = std::min(width() * 2 / 5, ems(*this, 2.6) * static_cast<int>(m_named->set.shapes.size()));
    shapesPicture(m_named->set)(painter, QStyle::visualRect(layoutDirection(), rect(), {4, 0, pieces, height() - 2}),
                                *this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    painter.setPen(palette().color(role::kQuietText));
    drawFitted(painter,
               QStyle::visualRect(layoutDirection(), rect(), rect().adjusted(pieces + ems(*this, 0.9), 0, 0, 0)),
               Qt::AlignLeft, accessibleName());
}

} // namespace stackwell
