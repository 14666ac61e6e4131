#pragma once

#include <QFont>
#include <QRectF>

#include <cstdint>
class QPainter;
class QWidget;

namespace stackwell {

enum class TextStyle : std::uint8_t { Display, Title, Figure, Heading, Strong, Body, Small, Label };

/// Every size in the game's own screens follows from the widget's font, which follows the window.
qreal emOf(const QWidget& widget);
/// The size of the system's font, below which the game's own type does not go.
qreal systemEm();
int ems(const QWidget& widget, qreal count);
QFont withPixelSize(QFont font, qreal pixels);
QFont styledFont(const QWidget& widget, TextStyle style);

/// One line in the painter's font and pen: shrunk a little if it must be, and then elided. Left and right follow the
/// widget's direction, whatever script the text is in.
void drawFitted(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);
/// Gives every digit the same width, so that a running figure stands still, and shrinks it until it shows whole.
void drawFigure(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);

} // namespace stackwell
