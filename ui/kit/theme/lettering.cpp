#include "lettering.h"

#include <QFontInfo>
#include <QGuiApplication>
#include <QPainter>
#include <QPixmapCache>
#include <QStyle>
#include <QTextBoundaryFinder>
#include <QWidget>
#include <QtMath>

namespace stackwell {

namespace {

constexpr qreal kMostShrinking = 0.8;

struct StyleRow {
    qreal sizeEm;
    QFont::Weight weight;
};

constexpr std::array<StyleRow, 8> kStyleRows{{
    {2.9, QFont::Bold},
    {1.75, QFont::Bold},
    {1.9, QFont::Bold},
    {1.15, QFont::Bold},
    {1.0, QFont::Bold},
    {1.0, QFont::Normal},
    {0.86, QFont::Normal},
    {0.88, QFont::Bold},
}};

/// Replaces each digit with the zero of its script, so that the text's width depends only on the number of digits.
QString withZeroDigits(QString text)
{
    for (QChar& character : text) {
        if (character.isDigit())
            character = QChar(character.unicode() - character.digitValue());
    }
    return text;
}

/// Qt does not cache very large letters but draws their outlines every time, which takes much of a frame on a large
/// screen.
bool isTooLargeForQtToCache(const QPainter& painter)
{
    constexpr int kLargestCachedGlyphPx = 48;
    return painter.font().pixelSize() * painter.device()->devicePixelRatio() > kLargestCachedGlyphPx;
}

void drawAt(QPainter& painter, QPointF baseline, const QString& text)
{
    if (!isTooLargeForQtToCache(painter)) {
        painter.drawText(baseline, text);
        return;
    }
    const qreal scale = painter.device()->devicePixelRatio();
    const QFontMetricsF metrics(painter.font());
    const QPoint origin(qCeil(metrics.height() / 8), qCeil(metrics.ascent()));
    const QString key =
        QStringList{painter.font().key(), painter.pen().color().name(), QString::number(scale), text}.join(u'|');
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap =
            QPixmap((QSizeF(metrics.horizontalAdvance(text) + 2 * origin.x(), metrics.height() + 2) * scale).toSize());
        pixmap.setDevicePixelRatio(scale);
        pixmap.fill(Qt::transparent);
        QPainter inner(&pixmap);
        inner.setFont(painter.font());
        inner.setPen(painter.pen());
        inner.drawText(origin, text);
        inner.end();
        QPixmapCache::insert(key, pixmap);
    }
    painter.drawPixmap(baseline.toPoint() - origin, pixmap);
}

} // namespace

Q_LOGGING_CATEGORY(lcElidedText, "stackwell.elided", QtInfoMsg)

qreal emOf(const QWidget& widget)
{
    const int pixels = widget.font().pixelSize();
    return pixels > 0 ? pixels : widget.font().pointSizeF() * widget.logicalDpiY() / 72;
}

qreal systemEm()
{
    return QFontInfo(QGuiApplication::font()).pixelSize();
}

int ems(const QWidget& widget, qreal count)
{
    return qRound(emOf(widget) * count);
}

QFont withPixelSize(QFont font, qreal pixels)
{
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

QFont styledFont(const QWidget& widget, TextStyle style)
{
    const StyleRow& row = kStyleRows[static_cast<std::size_t>(style)];
    // Not the widget's font: some desktops give tables another typeface than buttons.
    QFont font = withPixelSize(QGuiApplication::font(), emOf(widget) * row.sizeEm);
    font.setWeight(row.weight);
    return font;
}

QFont shrunkToFit(QFont font, const QString& text, qreal width, qreal smallestPx)
{
    // Where letters are fitted to whole pixels, as on Windows, a width is only roughly in proportion to the size. So
    // the first estimate may still be too large.
    for (int sizePx = QFontInfo(font).pixelSize(); sizePx > qFloor(smallestPx);) {
        const qreal needed = QFontMetricsF(font).horizontalAdvance(text);
        if (needed <= std::max(0.0, width))
            break;
        sizePx = qFloor(std::max(smallestPx, sizePx * width / needed));
        font = withPixelSize(font, sizePx);
    }
    return font;
}

void drawFitted(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text)
{
    painter.save();
    painter.setFont(shrunkToFit(painter.font(), text, area.width(), painter.fontInfo().pixelSize() * kMostShrinking));
    const QString shown = QFontMetricsF(painter.font()).elidedText(text, Qt::ElideRight, area.width() + 1);
    if (shown != text)
        qCDebug(lcElidedText).noquote() << text;
    if (const auto* widget = dynamic_cast<const QWidget*>(painter.device()))
        alignment = QStyle::visualAlignment(widget->layoutDirection(), alignment);
    const int flags = static_cast<int>(alignment) | Qt::AlignVCenter | Qt::TextSingleLine | Qt::TextDontClip;
    if (isTooLargeForQtToCache(painter))
        drawAt(painter,
               painter.boundingRect(area, flags, shown).topLeft() + QPointF(0, QFontMetricsF(painter.font()).ascent()),
               shown);
    else
        painter.drawText(area, flags, shown);
    painter.restore();
}

void drawWrapped(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text)
{
    const int flags = static_cast<int>(alignment) | Qt::TextWordWrap;
    const auto fits = [&](const QString& shown) {
        const QSizeF needed = QFontMetricsF(painter.font()).boundingRect(area, flags, shown).size();
        return needed.height() <= area.height() + 1 && needed.width() <= area.width() + 1;
    };
    painter.save();
    const int smallestPx = qCeil(painter.fontInfo().pixelSize() * kMostShrinking);
    for (int sizePx = painter.fontInfo().pixelSize() - 1; sizePx >= smallestPx && !fits(text); --sizePx)
        painter.setFont(withPixelSize(painter.font(), sizePx));
    QString shown = text;
    for (QTextBoundaryFinder end(QTextBoundaryFinder::Grapheme, text); !fits(shown);) {
        end.setPosition(shown.size() - 1);
        if (end.toPreviousBoundary() <= 0)
            break;
        shown = text.left(end.position()) + u'…';
    }
    if (shown != text)
        qCDebug(lcElidedText).noquote() << text;
    painter.drawText(area, flags, shown);
    painter.restore();
}

void drawFigure(QPainter& painter, const QRectF& area, Qt::Alignment alignment, const QString& text)
{
    const QString pattern = withZeroDigits(text);
    painter.save();
    painter.setFont(shrunkToFit(painter.font(), pattern, area.width(), 1));
    const QFontMetricsF metrics(painter.font());
    const qreal spare = area.width() - metrics.horizontalAdvance(pattern);
    qreal x = area.left();
    if (alignment.testFlag(Qt::AlignHCenter))
        x += spare / 2;
    else if (alignment.testFlag(Qt::AlignRight))
        x += spare;

    const qreal baseline = area.center().y() + metrics.capHeight() / 2;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const qreal slot = metrics.horizontalAdvance(pattern[i]);
        drawAt(painter, QPointF(x + (slot - metrics.horizontalAdvance(text[i])) / 2, baseline), text.mid(i, 1));
        x += slot;
    }
    painter.restore();
}

} // namespace stackwell
