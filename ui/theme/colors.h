#pragma once

#include "shape.h"

#include <QColor>
#include <QPalette>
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

QPalette gamePalette();

QColor toColor(Rgb color);
/// `share` runs from 0, all `from`, to 1, all `to`.
QColor mixed(const QColor& from, const QColor& to, qreal share);
QColor faded(QColor color, qreal opacity);

/// One gradient runs down the whole window, so that an opaque widget can paint its own part of it.
void paintBackdrop(QPainter& painter, const QWidget& widget);
void paintCard(QPainter& painter, const QRectF& area, qreal radius, const QColor& fill, const QColor& edge,
               qreal edgeWidth = 1);

} // namespace stackwell
