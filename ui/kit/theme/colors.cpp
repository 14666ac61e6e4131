#include "colors.h"

#include <QPainter>
#include <QWidget>
#include <Qt>

#include <cmath>

namespace stackwell {

namespace {

constexpr qreal kContrastOfText = 4.5;

qreal luminanceOf(const QColor& color)
{
    const auto linear = [](qreal channel) {
        return channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(color.redF()) + 0.7152 * linear(color.greenF()) + 0.0722 * linear(color.blueF());
}

} // namespace

QPalette gamePalette(Scheme scheme, Contrast contrast)
{
    // The columns are: dark, light, dark in high contrast, and light in high contrast.
    static constexpr std::array<std::pair<QPalette::ColorRole, std::array<QRgb, 4>>, 15> kColors{{
        {role::kBackdrop, {0x171d33, 0xeef1fa, 0x000000, 0xffffff}},
        {role::kBackdropFoot, {0x0d1120, 0xdde3f3, 0x000000, 0xffffff}},
        {role::kWell, {0x080b16, 0xfbfbfe, 0x000000, 0xffffff}},
        {role::kGrid, {0x141a2e, 0xe7ebf6, 0x3a3a3a, 0xc8c8c8}},
        {role::kCard, {0x1a2039, 0xebeffa, 0x000000, 0xffffff}},
        {role::kLitCard, {0x293257, 0xd6e0f6, 0x262626, 0xe6e6e6}},
        {role::kEdge, {0x353f69, 0xb0bad6, 0xffffff, 0x000000}},
        {role::kFrame, {0x4d5885, 0x66719a, 0xffffff, 0x000000}},
        {role::kGarbage, {0x69728f, 0x69728f, 0x69728f, 0x69728f}},
        {role::kText, {0xf0f3fc, 0x171d33, 0xffffff, 0x000000}},
        {role::kQuietText, {0x9ba6cb, 0x4b5679, 0xf0f0f0, 0x141414}},
        {role::kAccent, {0x3fd8f0, 0x0a5cc2, 0x4deaff, 0x0033b8}},
        {role::kOnAccent, {0x071222, 0xffffff, 0x000000, 0xffffff}},
        {role::kDanger, {0xff737f, 0xb81f35, 0xffa0a8, 0x900016}},
        {role::kGold, {0xffd45c, 0x855300, 0xffe94d, 0x5e3a00}},
    }};
    const std::size_t column = static_cast<std::size_t>(scheme) + 2 * static_cast<std::size_t>(contrast);
    QPalette palette;
    for (const auto& [colorRole, rgbs] : kColors)
        palette.setColor(colorRole, QColor(rgbs.at(column)));
    for (const QPalette::ColorRole text : {QPalette::Text, QPalette::ButtonText})
        palette.setColor(text, palette.color(role::kText));
    return palette;
}

Scheme schemeOf(const QPalette& palette)
{
    return palette.color(QPalette::Window).lightness() < palette.color(QPalette::WindowText).lightness()
        ? Scheme::Dark
        : Scheme::Light;
}

QPalette dialogPalette(Scheme scheme, Contrast contrast)
{
    const QPalette game = gamePalette(scheme, contrast);
    const bool isDark = scheme == Scheme::Dark;
    const QColor window = game.color(role::kBackdrop);
    const QColor button = game.color(isDark ? role::kCard : role::kBackdrop);
    const QColor text = game.color(role::kText);
    QPalette palette(text, button, button.lighter(), button.darker(), game.color(role::kEdge), text,
                     game.color(role::kDanger), game.color(isDark ? role::kBackdropFoot : role::kWell), window);
    for (const QPalette::ColorRole same : {QPalette::Highlight, QPalette::HighlightedText, QPalette::PlaceholderText})
        palette.setColor(same, game.color(same));
    palette.setColor(QPalette::AlternateBase, game.color(contrast == Contrast::High ? role::kLitCard : role::kGrid));
    for (const QPalette::ColorRole greyed :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::Highlight})
        palette.setColor(QPalette::Disabled, greyed, mixed(text, window, 0.55));
    palette.setColor(QPalette::Link, game.color(role::kAccent));
    return palette;
}

qreal contrastRatio(const QColor& one, const QColor& other)
{
    const qreal ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

QColor legible(const QColor& color, const QColor& ink, const QColor& background)
{
    constexpr int kSteps = 10;
    for (int step = 0; step < kSteps; ++step) {
        if (const QColor tried = mixed(color, ink, static_cast<qreal>(step) / kSteps);
            contrastRatio(tried, background) >= kContrastOfText)
            return tried;
    }
    return ink;
}

QColor toColor(Rgb color)
{
    return {static_cast<QRgb>(color)};
}

QColor mixed(const QColor& from, const QColor& to, qreal share)
{
    const auto channel = [share](int a, int b) { return qRound(a + (b - a) * share); };
    return {channel(from.red(), to.red()), channel(from.green(), to.green()), channel(from.blue(), to.blue())};
}

QColor faded(QColor color, qreal opacity)
{
    color.setAlphaF(static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

QColor outlineIn(const QPalette& palette)
{
    return palette.color(role::kEdge) == palette.color(role::kText) ? palette.color(role::kEdge) : Qt::transparent;
}

void paintPlate(QPainter& painter, const QRectF& area, qreal radius, const QPalette& palette)
{
    paintCard(painter, area, radius, palette.color(role::kCard), palette.color(role::kEdge));
}

void paintCard(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge,
               qreal edgeWidth)
{
    const qreal inset = edgeWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(fill);
    painter.setPen(QPen(edge, edgeWidth));
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace stackwell
