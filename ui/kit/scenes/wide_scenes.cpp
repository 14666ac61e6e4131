#include "motifs.h"
#include "scene_list.h"

#include <QLineF>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace stackwell::scenes {

namespace {

/// Streaks of light on water, which widen toward the viewer.
void glitter(Sketch& s, qreal x, qreal horizon, const QColor& light)
{
    s.seed(80);
    for (int i = 0; i < 26; ++i) {
        const qreal down = 0.4 + 0.045 * i * i + 0.3 * i;
        const qreal width = (5 + 0.35 * down) * s.between(0.35, 1.2);
        s.box({x - width / 2 + s.between(-0.1, 0.1) * down, horizon + down, width, 0.22 + 0.012 * down},
              faded(light, 0.75 - 0.026 * i), 0.2);
    }
}

void sailingBoat(Sketch& s, const QColor& hull, const QColor& sail)
{
    s.polygon({{-0.5, -0.12}, {0.55, -0.15}, {0.36, 0.02}, {-0.38, 0.02}}, hull);
    s.polygon({{0.02, -1.1}, {0.02, -0.19}, {-0.44, -0.2}}, sail);
    s.polygon({{0.07, -0.95}, {0.48, -0.2}, {0.07, -0.2}}, sail.darker(112));
    s.polygon({{-0.38, 0.05}, {0.36, 0.05}, {0.05, 0.4}}, faded(hull, 0.25));
}

void lighthouse(Sketch& s, const QColor& wall, const QColor& band, const QColor& dark)
{
    const QColor light(0xffe9a8);
    if (s.isNight()) {
        QLinearGradient beam(0, 0, -3.5, 0);
        beam.setStops({{0, faded(light, 0.5)}, {1, faded(light, 0)}});
        s.polygon({{0, -0.87}, {-3.5, -1.3}, {-3.5, -0.6}, {0, -0.83}}, beam);
        s.glow({0, -0.85}, 0.4, light, 0.8);
    }
    for (int i = 0; i < 5; ++i) {
        const qreal low = 0.15 - 0.015 * i;
        const qreal y = 0.06 - 0.168 * i;
        s.polygon({{-low, y}, {0.015 - low, y - 0.17}, {low - 0.015, y - 0.17}, {low, y}}, i % 2 == 0 ? wall : band);
    }
    s.polygon({{0.06, 0.06}, {0.03, -0.78}, {0.075, -0.78}, {0.15, 0.06}}, faded(dark, 0.25));
    s.box({-0.055, -0.9, 0.11, 0.12}, light);
    s.box({-0.115, -0.8, 0.23, 0.025}, dark);
    s.polygon({{-0.09, -0.9}, {0, -1.01}, {0.09, -0.9}}, dark);
}

void cactus(Sketch& s, const QColor& color)
{
    s.line({{0, 0.1}, {0, -0.94}}, 0.12, color);
    s.line({{0, -0.35}, {-0.16, -0.37}, {-0.21, -0.44}, {-0.21, -0.7}}, 0.085, color);
    s.line({{0, -0.48}, {0.15, -0.5}, {0.19, -0.56}, {0.19, -0.78}}, 0.08, color);
}

void mesa(Sketch& s, QPointF foot, qreal width, qreal height, const QColor& rock, const QColor& haze)
{
    const auto corner = [&](qreal x, qreal y) { return foot + QPointF(x * width, -y * height); };
    s.polygon({corner(-1.5, -0.2), corner(-0.62, 0.38), corner(-0.55, 0.7), corner(-0.5, 0.72), corner(-0.46, 0.97),
               corner(-0.1, 1), corner(0.16, 0.96), corner(0.2, 0.62), corner(0.3, 0.6), corner(0.33, 0.9),
               corner(0.45, 0.88), corner(0.55, 0.36), corner(1.5, -0.2)},
              downward(foot.y() - height, rock, foot.y() + 0.2 * height, haze));
    s.polygon({corner(-0.1, 1), corner(0.16, 0.96), corner(0.2, 0.62), corner(0.3, 0.6), corner(0.33, 0.9),
               corner(0.45, 0.88), corner(0.55, 0.36), corner(1.5, -0.2), corner(0.3, -0.2), corner(-0.02, 0.36)},
              downward(foot.y() - height, rock.darker(135), foot.y() + 0.2 * height, haze));
}

void castle(Sketch& s, const QColor& wall, const QColor& flag)
{
    s.box({-0.5, -0.3, 1, 0.5}, wall);
    for (int i = 0; i < 10; ++i)
        s.box({-0.5 + 0.105 * i, -0.345, 0.055, 0.05}, wall);
    for (const auto& [x, height] : {std::pair(-0.42, 0.5), {-0.1, 0.85}, {0.14, 0.62}, {0.44, 0.46}}) {
        s.box({x - 0.07, -height, 0.14, height}, wall);
        s.polygon({{x - 0.11, 0.005 - height}, {x, -height - 0.24}, {x + 0.11, 0.005 - height}}, wall);
        s.box({x - 0.016, 0.06 - height, 0.032, 0.07}, QColor(0xffe3a0), 0.016);
    }
    s.line({{-0.1, -1.05}, {-0.1, -1.28}}, 0.012, wall);
    s.polygon({{-0.1, -1.28}, {0.2, -1.24}, {0.1, -1.21}, {0.22, -1.16}, {-0.1, -1.16}}, flag);
}

} // namespace

void lake(Sketch& s)
{
    constexpr qreal kShore = 66;
    const qreal dusk = s.step() / 8.0;
    const QColor high = mixed(s.pick(0x241c52, 0x9fb4ec), s.pick(0x0c0c2e, 0x7f7fd0), dusk);
    const QColor low = mixed(s.pick(0xe0787a, 0xffe6bf), s.pick(0x8f4a86, 0xffb79a), dusk);
    const QColor dark = s.pick(0x160f30, 0x54406e);
    const QColor sun = s.pick(0xffcf9e, 0xfffaea);
    const QPointF sunPlace(0.78 * s.edge(), 47 + 14 * dusk);
    s.wash({high, mixed(s.pick(0x6e3a82, 0xf3c4dc), high, 0.4 * dusk), low}, kShore);
    if (s.isNight())
        motif::stars(s, 30 + 25 * dusk);
    s.glow(sunPlace, 45, sun, 0.5);
    s.disc(sunPlace, 7.5, sun);
    s.scatter(81, 22, [&](qreal x) {
        const qreal y = s.between(24, 52);
        s.box({x, y, s.between(14, 34), 0.9}, faded(mixed(low, sun, 0.4), 0.4), 0.45);
    });
    motif::birds(s, {0.8 * s.edge(), 28}, dark);
    s.box({-s.edge() - 1, kShore, 2 * s.edge() + 2, 35}, downward(kShore, low, 100, mixed(high, dark, 0.3)));
    for (int layer = 0; layer < 3; ++layer) {
        const Skyline rough = hills(82 + 4 * layer, 0, 1, 20, 0.6);
        const auto height = [&](qreal x) {
            return std::max(0.0, (4 + 1.6 * rough(x) - 1.2 * layer) * (1.7 - 1.5 * x / s.edge() - 0.3 * layer));
        };
        const QColor color = mixed(low, dark, 0.3 + 0.24 * layer);
        s.land([&](qreal x) { return kShore - 1.5 * height(x); }, color, kShore);
        s.land([&](qreal x) { return kShore + height(x); }, faded(color, 0.4), kShore);
    }
    glitter(s, sunPlace.x(), kShore, sun);
    s.at({-0.8 * s.edge(), 82}, 9, [&] { sailingBoat(s, dark, mixed(low, Qt::white, 0.35)); });
    motif::grass(
        s, [&](qreal x) { return 114 - 14 * std::abs(x) / s.edge(); }, 19, dark);

    s.seed(88);
    QList<QPointF> tips;
    motif::limb(s, {-s.edge() - 2, 6}, -18, 36, 2.4, dark, [&](QPointF tip) { tips.append(tip); });
    for (const QPointF tip : std::as_const(tips)) {
        for (int petal = 0; petal < 11; ++petal) {
            const qreal distance = s.between(0, 3.2);
            const QPointF place = tip + QLineF::fromPolar(distance, s.between(0, 360)).p2();
            s.disc(place, s.between(0.4, 0.85),
                   petal % 3 == 0 ? s.pick(0xf5b5cf, 0xffffff) : s.pick(0xc76a9f, 0xf58fb4));
        }
    }
}

void coast(Sketch& s)
{
    constexpr qreal kHorizon = 60;
    const QColor haze = s.pick(0x35628f, 0xeaf6f4);
    const QColor deep = s.pick(0x061530, 0x176a9e);
    s.wash({s.pick(0x060d26, 0x4aa3e0), s.pick(0x142c5a, 0x9fd6f2), haze}, kHorizon);
    if (s.isNight())
        motif::stars(s, 56, 0.6);
    else
        motif::birds(s, {0.75 * s.edge(), 16}, Qt::white);
    const QColor light = s.pick(0xe6f0ff, 0xfffdf0);
    motif::sunOrMoon(s, {-0.8 * s.edge(), 27}, 6, light);
    s.scatter(90, 24, [&](qreal x) {
        const qreal y = s.between(42, 58);
        motif::cloud(s, {x, y}, s.between(18, 36), faded(s.pick(0x5580b0, 0xffffff), 0.55));
    });
    s.box({-s.edge() - 1, kHorizon, 2 * s.edge() + 2, 41}, downward(kHorizon, mixed(haze, deep, 0.4), 90, deep));
    glitter(s, -0.8 * s.edge(), kHorizon, light);
    s.at({-0.72 * s.edge(), 70}, 8, [&] { sailingBoat(s, s.pick(0x040c1e, 0x7a3b2e), s.pick(0x9db8dc, 0xffffff)); });

    const qreal x = 0.84 * s.edge();
    const QColor rock = s.pick(0x0b1730, 0x5b6578);
    s.at({x, 57}, 28,
         [&] { lighthouse(s, s.pick(0xa9bcdc, 0xffffff), s.pick(0x8f3a52, 0xe04a3f), s.pick(0x060d20, 0x2c3446)); });
    s.at({x, 57}, 1, [&] {
        s.polygon({{-24, 36}, {-19, 24}, {-15, 21}, {-13, 10}, {-9, 7}, {-7, 0}, {9, -0.5}, {40, 4}, {40, 36}}, rock);
        s.polygon({{-24, 36},
                   {-19, 24},
                   {-15, 21},
                   {-13, 10},
                   {-9, 7},
                   {-7, 0},
                   {-2, 0},
                   {-4, 11},
                   {-8, 15},
                   {-7, 25},
                   {-13, 36}},
                  rock.lighter(135));
        s.polygon({{-7.6, 1.6}, {-7, -0.4}, {9, -1}, {40, 3.5}, {40, 7}, {12, 3.5}, {4, 2}, {-1, 3}},
                  s.pick(0x14343f, 0x6fb35f));
    });
    for (int layer = 0; layer < 4; ++layer) {
        const qreal y = 82 + 5 * layer;
        const auto crest = [=](qreal at) {
            return y - (1.4 + 0.5 * layer) * (1 - std::abs(std::sin(at / (4 + 1.3 * layer) + 2 * layer)))
                + noise(95 + layer, at / 15);
        };
        const QColor water = mixed(s.pick(0x16406e, 0x39a5c9), deep, 0.25 * layer);
        s.land(crest, mixed(water, light, 0.45));
        s.land([&](qreal at) { return crest(at + 0.4) + 0.45; }, downward(y - 2, water, y + 8, deep));
    }
}

void saltFlat(Sketch& s)
{
    constexpr qreal kHorizon = 70;
    const QColor haze = s.pick(0x1f4f73, 0xf4fafc);
    const QColor signal = s.pick(0xff5d73, 0xff6a4d);
    s.wash({s.pick(0x050914, 0xa8d2e8), s.pick(0x0b1b33, 0xd5eaf3), haze}, kHorizon);
    if (s.isNight())
        motif::stars(s, 50, 2);
    s.disc({0.8 * s.edge(), 52}, 14, downward(38, signal, kHorizon, mixed(signal, haze, 0.6)));
    s.scatter(101, 17, [&](qreal x) {
        const qreal height = s.between(3, 8) + 11 * std::pow(std::min(x, 0.0) / s.edge(), 2);
        s.polygon({{x - 2.4 * height, kHorizon}, {x, kHorizon - height}, {x + 1.3 * height, kHorizon}},
                  s.pick(0x1c3d5e, 0xb4cfe0));
        s.polygon({{x - 0.4 * height, kHorizon}, {x, kHorizon - height}, {x + 1.3 * height, kHorizon}},
                  s.pick(0x0d2038, 0x7fa3bf));
    });
    s.box({-s.edge() - 1, kHorizon, 2 * s.edge() + 2, 31},
          downward(kHorizon, s.pick(0x14304d, 0xffffff), 100, s.pick(0x050914, 0xd3e2ea)));
    for (int lane = -14; lane <= 14; ++lane)
        s.polygon({{lane * 1.5, kHorizon}, {lane * 30 - 0.5, 101}, {lane * 30 + 0.5, 101}},
                  faded(std::abs(lane) == 3 ? signal : s.pick(0x3fd8f0, 0x6f9bb8), std::abs(lane) == 3 ? 0.9 : 0.35));
    const QColor jet = s.pick(0xdff6ff, 0x24384d);
    for (int i = 0; i < 3; ++i) {
        s.at(
            {-0.72 * s.edge() - 4 * i, 14.0 + 7 * i}, 1.5 - 0.2 * i,
            [&] {
                s.polygon({{-1, 0}, {-50, -0.5}, {-50, 0.5}}, faded(i == 0 ? signal : s.pick(0x3fd8f0, 0xffffff), 0.7));
                s.polygon({{2, 0}, {-1.3, -1.1}, {-0.6, 0}, {-1.3, 1.1}}, jet);
            },
            -24);
    }
}

void desert(Sketch& s)
{
    const QColor haze = s.pick(0xc4524f, 0xffe3a8);
    const QColor nearest = s.pick(0x1c0a1e, 0x8c3a26);
    s.wash({s.pick(0x180c33, 0x6fc0d6), s.pick(0x5e1f52, 0xf7dcb4), haze}, 70);
    if (s.isNight())
        motif::stars(s, 45);
    motif::sunOrMoon(s, {-0.76 * s.edge(), 36}, 10, s.pick(0xffd2ad, 0xfffbe8));
    motif::birds(s, {0.78 * s.edge(), 18}, mixed(nearest, haze, 0.2));
    s.scatter(110, 27, [&](qreal x) {
        const qreal width = s.between(6, 11);
        mesa(s, {x, 71}, width, s.between(8, 15), mixed(haze, nearest, 0.3), haze);
    });
    mesa(s, {0.84 * s.edge(), 77}, 18, 38, s.pick(0x6b2547, 0xdd7444), mixed(haze, nearest, 0.3));
    mesa(s, {-0.98 * s.edge(), 77}, 14, 25, s.pick(0x6b2547, 0xdd7444), mixed(haze, nearest, 0.3));
    for (int layer = 0; layer < 3; ++layer) {
        const Skyline dunes = hills(112 + layer, 77 + 8.5 * layer, 3, 26);
        const QColor sand = mixed(s.pick(0x7d2f48, 0xf5b46a), nearest, 0.42 * layer);
        s.scatter(115 + layer, 21 + 14 * layer, [&](qreal x) {
            s.at({x, dunes(x)}, (3 + 4 * layer) * s.between(0.8, 1.2), [&] { cactus(s, mixed(sand, nearest, 0.6)); });
        });
        s.land(dunes, downward(dunes(0) - 3, sand, dunes(0) + 12, mixed(sand, nearest, 0.3)));
    }
    s.at({-0.85 * s.edge(), 98}, 30, [&] { cactus(s, nearest); });
}

void castles(Sketch& s)
{
    s.wash({Qt::black, Qt::black});
    for (const qreal side : {-1, 1}) {
        const bool isLeft = side < 0;
        const QColor high = isLeft ? s.pick(0x08143d, 0x4a97e6) : s.pick(0x33081f, 0xe8654f);
        const QColor haze = isLeft ? s.pick(0x2f79bd, 0xd9f1fb) : s.pick(0xc9484f, 0xffe6c2);
        const QColor dark = isLeft ? s.pick(0x050c26, 0x1f4580) : s.pick(0x1e0514, 0x80282c);
        s.painter().save();
        QPainterPath half;
        half.addPolygon(QPolygonF{{5, -1}, {-1.5, 44}, {2.5, 46}, {-5, 101}, {s.edge() + 1, 101}, {s.edge() + 1, -1}});
        if (!isLeft)
            s.painter().setClipPath(half);
        s.wash({high, haze}, 62);
        if (s.isNight())
            motif::stars(s, 40);
        s.scatter(120, 24, [&](qreal x) {
            const qreal y = s.between(6, 34);
            motif::cloud(s, {x, y}, s.between(16, 30), faded(haze, 0.4));
        });
        s.scatter(121, 17, [&](qreal x) {
            motif::mountain(s, {x, s.between(42, 56)}, 34, mixed(haze, dark, 0.25), mixed(haze, dark, 0.45), haze, {});
        });
        motif::woodedHills(s, hills(122, 74, 3, 24), 6, mixed(haze, dark, 0.55), mixed(haze, dark, 0.3));
        const qreal x = 0.87 * side * s.edge();
        const Skyline crag = hills(123, 0, 2.5, 7, 1);
        s.at({x, 47}, -side * 19, [&] { castle(s, dark, isLeft ? QColor(0x62dcf5) : QColor(0xffd45c)); });
        s.land(
            [&](qreal at) {
                const qreal away = std::max(0.0, std::abs(at - x) - 10);
                return std::min(48 + 2.2 * away + std::min(away, 1.0) * crag(at), 120.0);
            },
            downward(48, dark, 100, mixed(dark, haze, 0.2)), 121);
        motif::woodedHills(s, hills(124, 96, 2, 20), 10, dark, dark);
        s.painter().restore();
    }
    s.line({{5, -1}, {-1.5, 44}, {2.5, 46}, {-5, 101}}, 0.5, s.pick(0xffe9c4, 0xffffff));
}

} // namespace stackwell::scenes
