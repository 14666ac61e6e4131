#include "motifs.h"

#include <QLineF>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace stackwell::motif {

void stars(Sketch& s, qreal bottom, qreal gap)
{
    s.scatter(1, gap, [&](qreal x) {
        const QPointF place(x, s.between(0, bottom));
        const qreal size = std::pow(s.between(0, 1), 5);
        const QColor light = faded(Qt::white, (0.45 + size) * (1 - place.y() / bottom));
        s.disc(place, 0.09 + 0.16 * size, light);
        if (size > 0.8)
            s.at(place, 1, [&] {
                s.polygon({{0, -1}, {0.1, -0.1}, {1, 0}, {0.1, 0.1}, {0, 1}, {-0.1, 0.1}, {-1, 0}, {-0.1, -0.1}},
                          light);
            });
    });
}

void sunOrMoon(Sketch& s, QPointF center, qreal radius, const QColor& color)
{
    for (const qreal halo : {3.1, 2.1, 1.45})
        s.disc(center, halo * radius, faded(color, s.isNight() ? 0.045 : 0.15));
    s.disc(center, radius, color);
    if (!s.isNight())
        return;
    s.at(center, radius, [&] {
        for (const auto& [place, size] :
             {std::pair(QPointF(-0.35, -0.3), 0.22), {{0.35, 0.25}, 0.28}, {{-0.25, 0.5}, 0.12}, {{0.3, -0.5}, 0.1}})
            s.disc(place, size, color.darker(110));
    });
}

void cloud(Sketch& s, QPointF center, qreal width, const QColor& color)
{
    s.at(center, width, [&] {
        QPainterPath shape;
        shape.setFillRule(Qt::WindingFill);
        shape.addRoundedRect(QRectF(-0.5, -0.07, 1, 0.07), 0.035, 0.035);
        for (const auto& [x, radius] : {std::pair(-0.25, 0.08), {-0.07, 0.14}, {0.13, 0.1}, {0.28, 0.06}})
            shape.addEllipse(QPointF(x, -radius), 1.25 * radius, radius);
        shape.addRect(-0.25, -0.09, 0.53, 0.09);
        s.painter().fillPath(shape, color);
    });
}

void birds(Sketch& s, QPointF center, const QColor& color)
{
    s.seed(2);
    for (int i = 0; i < 5; ++i) {
        const QPointF place = center + QPointF(2.6 * (i - 2), s.between(-3, 3));
        const qreal size = s.between(0.7, 1.3);
        s.at(
            place, size,
            [&] {
                s.polygon({{-1, -0.3},
                           {-0.45, -0.42},
                           {0, -0.1},
                           {0.45, -0.5},
                           {1, -0.42},
                           {0.45, -0.28},
                           {0, 0.2},
                           {-0.45, -0.2}},
                          color);
            },
            s.between(-15, 15));
    }
}

void motes(Sketch& s, qreal top, qreal bottom, const QColor& color, qreal gap)
{
    s.scatter(3, gap, [&](qreal x) {
        const QPointF place(x, s.between(top, bottom));
        const qreal size = s.between(0.1, 0.26);
        s.glow(place, 7 * size, color, 0.5);
        s.disc(place, size, color);
    });
}

void mountain(Sketch& s, QPointF summit, qreal height, const QColor& lit, const QColor& shade, const QColor& haze,
              const QColor& snow)
{
    constexpr int kLedges = 9;
    constexpr int kSnowLedges = 3;
    const auto ridge = [&](qreal slope) {
        QPolygonF points{summit};
        for (int i = 1; i <= kLedges; ++i) {
            const qreal down = height * i / kLedges;
            points.append(summit + QPointF(slope * down + s.between(-0.05, 0.05) * height, down));
        }
        return points;
    };
    const QPolygonF spine = ridge(0.15);
    for (const auto& [slope, color] : {std::pair(-1.05, lit), {1.05, shade}}) {
        const QPolygonF flank = ridge(slope);
        QPolygonF face = flank;
        // The lit face reaches under the other, so that no seam shows.
        std::transform(spine.rbegin(), spine.rend() - 1, std::back_inserter(face),
                       [overlap = slope < 0 ? 0.2 : 0](QPointF point) { return point + QPointF(overlap, 0); });
        s.polygon(face, downward(summit.y() + 0.3 * height, color, summit.y() + height, haze));
        if (!snow.isValid())
            continue;
        QPolygonF cap(flank.first(kSnowLedges));
        for (int i = 1; i < 5; ++i)
            cap.append(flank[kSnowLedges - 1] + (spine[kSnowLedges] - flank[kSnowLedges - 1]) * i / 5
                       + QPointF(0, (i % 2 == 0 ? 0.04 : -0.05) * height));
        std::copy(spine.rend() - kSnowLedges - 1, spine.rend(), std::back_inserter(cap));
        s.polygon(cap, slope < 0 ? snow : mixed(snow, shade, 0.45));
    }
}

void pine(Sketch& s, QPointF foot, qreal height, const QColor& color)
{
    const int tiers = std::clamp(static_cast<int>(height * 0.7), 3, 13);
    QPolygonF outline{{0, -1}};
    for (const qreal side : {1, -1}) {
        QPolygonF flank;
        for (int tier = 1; tier <= tiers; ++tier) {
            const qreal down = 0.88 * tier / tiers;
            const qreal reach = side * (0.02 + 0.2 * down) * s.between(0.85, 1.15);
            flank << QPointF(reach, down - 1 + s.between(0, 0.015)) << QPointF(0.45 * reach, down - 1.012);
        }
        flank << QPointF(side * 0.018, -0.12) << QPointF(side * 0.022, 0.1);
        if (side < 0)
            std::reverse(flank.begin(), flank.end());
        outline += flank;
    }
    s.at(foot, height, [&] { s.polygon(outline, color); });
}

void woodedHills(Sketch& s, const Skyline& skyline, qreal treeHeight, const QColor& color, const QColor& haze)
{
    const int number = static_cast<int>(skyline(0));
    s.scatter(number, treeHeight * 0.27, [&](qreal x) {
        if (noise(number, x / 14) > -0.45)
            pine(s, {x, skyline(x) + 0.12 * treeHeight}, treeHeight * s.between(0.6, 1.2), color);
    });
    s.land(skyline, downward(skyline(0) + 2, color, skyline(0) + 16, haze));
}

void leafyTree(Sketch& s, QPointF foot, qreal height, const QColor& wood, const QColor& leaves, const QColor& litLeaves)
{
    s.at(foot, height, [&] {
        s.polygon({{-0.08, 0.04},
                   {-0.035, -0.08},
                   {-0.03, -0.32},
                   {-0.2, -0.55},
                   {-0.17, -0.56},
                   {-0.01, -0.4},
                   {0.02, -0.65},
                   {0.04, -0.38},
                   {0.2, -0.55},
                   {0.22, -0.53},
                   {0.035, -0.28},
                   {0.04, -0.08},
                   {0.09, 0.04}},
                  wood);
        for (int i = 0; i < 46; ++i) {
            const bool isLit = i >= 30;
            const QPointF way =
                QLineF::fromPolar(std::sqrt(s.between(0.05, 1)), isLit ? s.between(50, 170) : s.between(-15, 195)).p2();
            const qreal radius = isLit ? s.between(0.04, 0.08) : s.between(0.08, 0.13);
            s.oval({0.33 * way.x(), 0.27 * way.y() - 0.62}, 1.2 * radius, radius, isLit ? litLeaves : leaves);
        }
    });
}

void limb(Sketch& s, QPointF from, qreal angleDegrees, qreal length, qreal width, const QColor& color,
          const std::function<void(QPointF)>& atTip)
{
    constexpr int kJoints = 12;
    constexpr qreal kThinnestFork = 0.3;
    QPolygonF oneSide;
    QPolygonF otherSide;
    qreal bend = 0;
    for (int i = 0; i <= kJoints; ++i) {
        const qreal thickness = width * (1 - 0.95 * i / kJoints);
        const QPointF across = QLineF::fromPolar(thickness / 2, angleDegrees + bend + 90).p2();
        oneSide.append(from + across);
        otherSide.prepend(from - across);
        if (i % 3 == 2 && thickness > kThinnestFork)
            limb(s, from, angleDegrees + bend + (i % 2 == 0 ? 1 : -1) * s.between(25, 55), length * s.between(0.3, 0.5),
                 0.55 * thickness, color, atTip);
        bend = 0.75 * bend + s.between(-20, 20);
        if (i < kJoints)
            from += QLineF::fromPolar(length / kJoints, angleDegrees + bend).p2();
    }
    s.polygon(oneSide + otherSide, color);
    if (atTip)
        atTip(from);
}

void grass(Sketch& s, const Skyline& ground, qreal height, const QColor& color)
{
    s.scatter(4, 0.7, [&](qreal x) {
        const qreal tall = height * s.between(0.3, 1) * (0.65 + 0.35 * noise(4, x / 4));
        const qreal lean = tall * s.between(-0.3, 0.45);
        const qreal y = ground(x) + 0.5;
        s.polygon({{x - 0.25, y},
                   {x + 0.25 * lean - 0.12, y - 0.6 * tall},
                   {x + lean, y - tall},
                   {x + 0.25 * lean + 0.14, y - 0.55 * tall},
                   {x + 0.25, y}},
                  color);
    });
}

void crystals(Sketch& s, QPointF foot, qreal height, const QColor& color, qreal turnDegrees)
{
    s.glow(foot + QLineF::fromPolar(0.4 * height, 90 - turnDegrees).p2(), 1.7 * height, color,
           s.isNight() ? 0.45 : 0.3);
    for (const auto& [lean, size] : {std::pair(-48.0, 0.45), {44.0, 0.52}, {-24.0, 0.75}, {22.0, 0.68}, {-2.0, 1.0}}) {
        s.at(
            foot, height * size,
            [&] {
                s.polygon({{-0.08, 0.1}, {-0.14, -0.76}, {0, -1}, {0.14, -0.78}, {0.08, 0.1}},
                          downward(-1, color, 0, color.darker(260)));
                s.polygon({{-0.08, 0.1}, {-0.14, -0.76}, {0, -1}, {-0.01, -0.74}, {0, 0.1}},
                          downward(-1, mixed(color, Qt::white, 0.7), 0, color.darker(150)));
            },
            lean + turnDegrees);
    }
}

void stone(Sketch& s, QPointF center, qreal radius, const QColor& color)
{
    QPolygonF outline;
    for (int angle = 0; angle < 360; angle += 45) {
        const QPointF way = QLineF::fromPolar(radius * s.between(0.8, 1.1), angle + s.between(-12, 12)).p2();
        outline.append(center + QPointF(1.25 * way.x(), 0.85 * way.y()));
    }
    s.polygon(outline, color);
    s.polygon({outline[1], outline[2], outline[3], outline[4], center - QPointF(0, 0.15 * radius)}, color.lighter(116));
}

} // namespace stackwell::motif
