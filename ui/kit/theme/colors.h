#pragma once

#include "shape.h"

#include <QColor>
#include <QPalette>

#include <cstdint>
class QPainter;
class QWidget;

namespace stackwell {

/// The game's colours are stored in palette roles, so they reach every widget under the one that sets the palette.
namespace role {
constexpr QPalette::ColorRole kBackdrop = QPalette::Window;
constexpr QPalette::ColorRole kBackdropFoot = QPalette::Shadow;
constexpr QPalette::ColorRole kWell = QPalette::Base;
constexpr QPalette::ColorRole kGrid = QPalette::AlternateBase;
constexpr QPalette::ColorRole kCard = QPalette::Button;
constexpr QPalette::ColorRole kLitCard = QPalette::Light;
constexpr QPalette::ColorRole kEdge = QPalette::Mid;
constexpr QPalette::ColorRole kFrame = QPalette::Midlight;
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
/// Dark if the palette's text is lighter than its window.
Scheme schemeOf(const QPalette& palette);
/// For areas and sparks. The palette's gold is for text, and so is nearly brown in the light scheme.
constexpr QColor kBrightGold(0xff, 0xc9, 0x33);
/// Returns the palette for menus and dialogs, used when the system's colours are not those that the player chose.
QPalette dialogPalette(Scheme scheme, Contrast contrast);

/// Returns the contrast ratio as WCAG defines it, from 1 to 21. Text needs at least 4.5.
qreal contrastRatio(const QColor& one, const QColor& other);
/// Returns `color`, mixed with just enough of `ink` to be readable as text on `background`.
QColor legible(const QColor& color, const QColor& ink, const QColor& background);

QColor toColor(Rgb color);
/// Blends two colours: a `share` of 0 gives `from`, and 1 gives `to`.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor faded(QColor color, qreal opacity);

/// Returns the outline colour for shapes that normally have only a fill. It is transparent except in high contrast.
QColor outlineIn(const QPalette& palette);
/// The plate that keeps text apart from the scene behind it.
void paintPlate(QPainter& painter, const QRectF& area, qreal radius, const QPalette& palette);
void paintCard(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge,
               qreal edgeWidth = 1);

} // namespace stackwell
