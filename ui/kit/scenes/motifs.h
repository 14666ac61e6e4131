#pragma once

#include "sketch.h"

// Things that several scenes have. Whatever stands on the ground is placed by its foot.
namespace stackwell::motif {

void stars(Sketch& s, qreal bottom, qreal gap = 0.9);
/// The sun by day, and the moon by night.
void sunOrMoon(Sketch& s, QPointF center, qreal radius, const QColor& color);
void cloud(Sketch& s, QPointF center, qreal width, const QColor& color);
void birds(Sketch& s, QPointF center, const QColor& color);
/// Small lights that drift between those heights.
void motes(Sketch& s, qreal top, qreal bottom, const QColor& color, qreal gap = 5);
void mountain(Sketch& s, QPointF summit, qreal height, const QColor& lit, const QColor& shade, const QColor& haze,
              const QColor& snow);
void pine(Sketch& s, QPointF foot, qreal height, const QColor& color);
/// Hills with pines of about that height all along them, which fade into `haze` below.
void woodedHills(Sketch& s, const Skyline& skyline, qreal treeHeight, const QColor& color, const QColor& haze);
void leafyTree(Sketch& s, QPointF foot, qreal height, const QColor& wood, const QColor& leaves,
               const QColor& litLeaves);
/// A winding limb that thins and forks, as of a root or a bough. `atTip` is called wherever one ends.
void limb(Sketch& s, QPointF from, qreal angleDegrees, qreal length, qreal width, const QColor& color,
          const std::function<void(QPointF)>& atTip = {});
void grass(Sketch& s, const Skyline& ground, qreal height, const QColor& color);
void crystals(Sketch& s, QPointF foot, qreal height, const QColor& color, qreal turnDegrees = 0);
void stone(Sketch& s, QPointF center, qreal radius, const QColor& color);

} // namespace stackwell::motif
