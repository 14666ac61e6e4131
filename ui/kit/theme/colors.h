#pragma once

#include "shape.h"

#include <QColor>
#include <QPalette>

#include <cstdint>
class QPainter;
class QWidget;

namespace stackwell {

/// The game's colours travel in the palette, so they reach every widget under the one that sets it.
namespace role {
constexpr QPalette::ColorRole kBackdrop = QPalette::Window;
constexpr QPalette::ColorRole kBackdropFoot = QPalette::Shadow;
constexpr QPalette::ColorRole kWell = QPalette::Base;
constexpr QPalette::ColorRole kGrid = QPalette::AlternateBase;
constexpr QPalette::ColorRole kCard = QPalette::Button;
constexpr QPalette::ColorRole kLitCard = QPalette::Light;
constexpr QPalette::ColorRole kEdge = QPalette::Mid;
constexpr QPalette::ColorRole kGarbage = QPalette::Dark;
constexpr QPalette::ColorRole kText = QPalette::WindowText;
constexpr QPalette::ColorRole kQuietText = QPalette::PlaceholderText;
constexpr QPalette::ColorRole kAccent = QPalette::Highlight;
constexpr QPalette::ColorRole kOnAccent = QPalette::HighlightedText;
constexpr QPalette::ColorRole kDanger = QPalette::BrightText;
constexpr QPalette::ColorRole kGold = QPalette::Link;
} // namespace role

enum class Scheme : std::uint8_t { Dark, Light };
enum class Contrast : std::uint8_t { Usual, High };

QPalette gamePalette(Scheme scheme, Contrast contrast);
/// For menus and dialogs, where the system's colours are not those that the player chose.
QPalette dialogPalette(Scheme scheme, Contrast contrast);

/// As WCAG defines it: from 1 to 21, and at least 4.5 for text.
qreal contrastRatio(const QColor& one, const QColor& other);
/// The colour, moved toward `ink` as far as text on `background` needs.
QColor legible(const QColor& color, const QColor& ink, const QColor& background);

QColor toColor(Rgb color);
/// `share` runs from 0, all `from`, to 1, all `to`.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor faded(QColor color, qreal opacity);

/// One gradient runs down the whole window, so that an opaque widget can paint its own part of it.
void paintBackdrop(QPainter& painter, const QWidget& widget);
/// For shapes that are otherwise told by their fill alone: transparent, except in high contrast.
QColor outlineIn(const QPalette& palette);
void paintCard(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge,
               qreal edgeWidth = 1);

} // namespace stackwell
