#include "plate.h"

#include "colors.h"
#include "lettering.h"

#include <QPainter>

namespace stackwell {

void Plate::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintPlate(painter, rect(), 0.8 * emOf(*this), palette());
}

} // namespace stackwell
