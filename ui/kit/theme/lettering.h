#pragma once

#include <QFont>
#include <QLoggingCategory>
#include <QRectF>

#include <cstdint>
class QPainter;
class QWidget;

namespace stackwell {

enum class TextStyle : std::uint8_t { Display, Title, Figure, Heading, Strong, Body, Small, Label };

/// Names each text that had to be elided, at the level of debugging.
Q_DECLARE_LOGGING_CATEGORY(lcElidedText)

/// Returns the widget's font size in pixels. Every size on the game's own screens is based on it, and it grows with the
/// window.
qreal emOf(const QWidget& widget);
/// The size of the system's font, below which the game's own type does not go.
qreal systemEm();
int ems(const QWidget& widget, qreal count);
QFont withPixelSize(QFont font, qreal pixels);
QFont styledFont(const QWidget& widget, TextStyle style);
/// Returns `font` made small enough for `text` to fit `width`, but no smaller than `smallestPx`.
QFont shrunkToFit(QFont font, const QString& text, qreal width, qreal smallestPx);

/// Draws one line in the painter's font and pen. Text that does not fit is shrunk a little, and then elided. Left and
/// right follow the widget's direction, whatever script the text is in.
void drawFitted(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);
/// Draws a text on as many lines as it needs. If it does not fit, it is shrunk a little, and then elided.
void drawWrapped(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);
/// Draws a number with every digit the same width, so that it does not jitter as it changes. It is shrunk until it
/// fits.
void drawFigure(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text);

} // namespace stackwell
