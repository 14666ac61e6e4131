#pragma once

#include <QPainter>
#include <QRegion>

namespace stackwell {

/// Calls `paint` for each rectangle of the region, with the painter clipped to it. Qt fills and copies several times
/// faster within one rectangle than within a region.
template<typename Paint>
void paintEachRect(QPainter& painter, const QRegion& region, const Paint& paint)
{
    for (const QRect& rect : region) {
        painter.save();
        painter.setClipRect(rect);
        paint(rect);
        painter.restore();
    }
}

} // namespace stackwell
