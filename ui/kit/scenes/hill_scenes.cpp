#include "motifs.h"
#include "scene_list.h"

#include <QPainterPath>
#include <QtMath>

#include <array>
#include <cmath>

namespace stackwell::scenes {

namespace {

/// Squares of light rise out of it.
void stoneWell(Sketch& s, const QColor& dark, const QColor& stone, const QColor& roof, const QColor& light)
{
    s.glow({0, -0.42}, 0.9, light, s.isNight() ? 0.6 : 0.35);
    for (const qreal x : {-0.3, 0.26})
        s.box({x, -0.85, 0.04, 0.55}, dark);
    s.box({-0.36, -0.69, 0.76, 0.028}, dark);
    s.line({{0.4, -0.68}, {0.4, -0.58}, {0.47, -0.58}}, 0.018, dark);
    s.line({{0.02, -0.68}, {0.02, -0.56}}, 0.008, dark);
    s.polygon({{-0.04, -0.56}, {0.08, -0.56}, {0.065, -0.46}, {-0.025, -0.46}}, dark);
    s.polygon({{-0.47, -0.76}, {-0.27, -1.04}, {0.27, -1.04}, {0.47, -0.76}}, roof);
    for (const qreal y : {-0.95, -0.86, -0.77})
        s.line({{-1.01 - 0.714 * y, y}, {1.01 + 0.714 * y, y}}, 0.01, roof.darker(140));
    s.box({-0.33, -0.33, 0.66, 0.4}, dark);
    for (int row = 0; row < 4; ++row) {
        for (int i = -1; i < 4; ++i) {
            const QRectF block(-0.33 + 0.165 * (i + row % 2 / 2.0), -0.29 + 0.09 * row, 0.155, 0.08);
            if (const QRectF shown = block & QRectF(-0.325, -1, 0.65, 2); !shown.isEmpty())
                s.box(shown, mixed(stone, dark, s.between(0, 0.3) + 0.1 * i + 0.1), 0.018);
        }
    }
    s.box({-0.37, -0.36, 0.74, 0.06}, mixed(stone, light, 0.4), 0.02);
}

void risingPieces(Sketch& s, QPointF from)
{
    const std::array<std::pair<QRgb, QPolygonF>, 5> pieces{{
        {0xffd45c, {{0, 0}, {1, 0}, {0, 1}, {1, 1}}},
        {0x5fe0a0, {{1, 0}, {2, 0}, {0, 1}, {1, 1}}},
        {0xc792ff, {{0, 0}, {1, 0}, {2, 0}, {1, 1}}},
        {0xffa05c, {{0, 0}, {0, 1}, {0, 2}, {1, 2}}},
        {0x62dcf5, {{0, 0}, {1, 0}, {2, 0}, {3, 0}}},
    }};
    for (int i = 0; const auto& piece : pieces) {
        const QPointF place = from + QPointF(5 * std::sin(1.9 * i + 4) - 1.2 * i, -5.6 * i);
        const QColor color(piece.first);
        s.glow(place, 5, s.isNight() ? color : Qt::white, 0.45);
        s.at(
            place, 1.5 - 0.12 * i,
            [&] {
                for (const QPointF square : piece.second)
                    s.box({square - QPointF(1.2, 1), QSizeF(0.92, 0.92)}, color, 0.15);
            },
            25 + 47 * i);
        ++i;
    }
}

void windmill(Sketch& s, const QColor& wall, const QColor& dark)
{
    s.polygon({{-0.2, 0.1}, {-0.11, -0.62}, {0.11, -0.62}, {0.2, 0.1}}, wall);
    s.polygon({{0.05, 0.1}, {0.03, -0.62}, {0.11, -0.62}, {0.2, 0.1}}, wall.darker(120));
    s.polygon({{-0.15, -0.6}, {0, -0.8}, {0.15, -0.6}}, dark);
    s.box({-0.07, -0.3, 0.06, 0.09}, s.pick(0xffd98a, dark.rgb()), 0.02);
    for (int sail = 0; sail < 4; ++sail) {
        s.at(
            {-0.02, -0.64}, 1,
            [&] {
                s.box({0, -0.008, 0.52, 0.016}, dark);
                for (int slat = 0; slat < 6; ++slat)
                    s.box({0.13 + 0.065 * slat, 0, 0.05, 0.1}, mixed(wall, dark, 0.35));
            },
            25 + 90 * sail);
    }
}

void balloon(Sketch& s, const QColor& one, const QColor& other, const QColor& dark)
{
    s.line({{-0.2, 1.3}, {-0.13, 1.65}, {0.13, 1.65}, {0.2, 1.3}}, 0.025, dark);
    s.box({-0.16, 1.6, 0.32, 0.24}, dark, 0.05);
    for (int stripe = 0; stripe < 3; ++stripe) {
        const qreal width = 1 - 0.38 * stripe;
        QPainterPath shape({-0.22 * width, 1.35});
        shape.cubicTo(-1.9 * width, -0.3, -0.6 * width, -1, 0, -1);
        shape.cubicTo(0.6 * width, -1, 1.9 * width, -0.3, 0.22 * width, 1.35);
        s.painter().fillPath(shape, stripe % 2 == 0 ? one : other);
    }
}

void cloudBank(Sketch& s, int number, qreal y, qreal size, const QColor& top, const QColor& below)
{
    const QBrush brush = downward(y - size, top, y + 2 * size, below);
    s.box({-s.edge() - 1, y + 0.5 * size, 2 * s.edge() + 2, Sketch::kHeight}, brush);
    s.scatter(number, 0.9 * size, [&](qreal x) {
        const qreal radius = size * s.between(0.55, 1.1);
        s.oval({x, y + size * (0.4 + 0.5 * noise(number, x / 17))}, 1.35 * radius, radius, brush);
    });
}

void deer(Sketch& s, const QColor& color)
{
    s.polygon({{-0.34, -0.5}, {-0.28, -0.58}, {0.14, -0.58}, {0.22, -0.8},   {0.17, -0.88}, {0.27, -0.85},
               {0.33, -0.86}, {0.46, -0.77},  {0.44, -0.73}, {0.33, -0.73},  {0.27, -0.42}, {0.22, -0.32},
               {0.21, 0.05},  {0.18, 0.05},   {0.13, -0.32}, {-0.16, -0.34}, {-0.25, -0.2}, {-0.24, 0.05},
               {-0.27, 0.05}, {-0.32, -0.22}, {-0.3, -0.36}},
              color);
    s.line({{0.1, -0.36}, {0.08, 0.05}}, 0.03, color);
    s.line({{-0.17, -0.38}, {-0.19, -0.2}, {-0.14, 0.05}}, 0.03, color);
    s.line({{0.12, -1.12}, {0.17, -0.99}, {0.29, -0.86}, {0.36, -1}, {0.36, -1.14}}, 0.018, color);
    s.line({{0.2, -0.96}, {0.22, -1.08}}, 0.015, color);
    s.line({{0.35, -0.98}, {0.44, -1.05}}, 0.015, color);
}

} // namespace

void wellOnHill(Sketch& s)
{
    const QColor haze = s.pick(0xb8608f, 0xffe2bd);
    const QColor nearest = s.pick(0x120f2e, 0x1f5552);
    s.wash({s.pick(0x0d1138, 0x5fb4e6), s.pick(0x35297a, 0xaadcf0), haze}, 56);
    if (s.isNight())
        motif::stars(s, 48);
    else
        motif::birds(s, {-0.15 * s.edge(), 17}, QColor(0x41699a));
    motif::sunOrMoon(s, {0.16 * s.edge(), 26}, 6, s.pick(0xfff0d6, 0xfffbe6));
    motif::cloud(s, {-0.62 * s.edge(), 24}, 26, faded(s.pick(0x8a64b5, 0xffffff), 0.6));
    motif::cloud(s, {0.88 * s.edge(), 27}, 20, faded(s.pick(0x8a64b5, 0xffffff), 0.6));
    s.scatter(11, 26, [&](qreal x) {
        const qreal top = s.between(30, 42);
        motif::mountain(s, {x, top}, 66 - top, s.pick(0x7b55a6, 0xa9b9e0), s.pick(0x4d3a8c, 0x8298cc), haze,
                        s.pick(0xe0b6dd, 0xffffff));
    });
    for (int layer = 0; layer < 3; ++layer) {
        const QColor color = mixed(s.pick(0x5b3d8c, 0x7db8b0), nearest, 0.3 * layer);
        motif::woodedHills(s, hills(20 + 3 * layer, 56 + 7 * layer, 4, 30), 4 + 2.5 * layer, color,
                           mixed(color, haze, 0.4));
    }
    const qreal wellX = 0.56 * s.edge();
    const Skyline ground = [wellX](qreal x) { return 84 - 19 * std::exp(-std::pow((x - wellX) / 42, 2)); };
    risingPieces(s, {wellX, 38});
    s.at({wellX, ground(wellX) + 0.6}, 23, [&] {
        stoneWell(s, s.pick(0x171338, 0x4a3a3c), s.pick(0x6a5a9e, 0xd8cdb8), s.pick(0x6e2f5e, 0xd2603f),
                  s.pick(0xffcf7a, 0xfff3c4));
    });
    const QColor turf = s.pick(0x1c1745, 0x4c9a5b);
    s.land(ground, downward(66, turf, 96, nearest));
    motif::grass(s, ground, 2.6, turf);
    for (const auto& [share, height] : {std::pair(-0.99, 58.0), {-0.86, 42.0}, {1.0, 44.0}})
        motif::pine(s, {share * s.edge(), ground(share * s.edge()) + 4}, height, nearest);
    if (s.isNight())
        motif::motes(s, 55, 80, QColor(0xffdf8a), 7);
}

void meadow(Sketch& s)
{
    const qreal climb = s.step();
    const QColor haze = s.pick(0x3f8a92, 0xfff4cf);
    s.wash({s.pick(0x0a1733, 0x58b3ea), s.pick(0x17456a, 0xb2e2f4), haze}, 60 + 3 * climb);
    if (s.isNight())
        motif::stars(s, 55);
    motif::sunOrMoon(s, {-0.8 * s.edge(), 17 + 2 * climb}, 5, s.pick(0xe9f7e4, 0xfffbe0));
    s.scatter(30, 27, [&](qreal x) {
        const qreal y = s.between(8, 42);
        motif::cloud(s, {x, y + 4 * climb}, s.between(14, 28),
                     faded(s.pick(0x4f8fa8, 0xffffff), s.isNight() ? 0.3 : 0.85));
    });
    const QColor nearest = s.pick(0x071f26, 0x2c7a45);
    for (int layer = 0; layer < 5; ++layer) {
        const QColor color = mixed(s.pick(0x2c7180, 0xa9d5a6), nearest, layer / 4.0);
        const QColor sunlit = mixed(color, s.pick(0x4fae9a, 0xe8ee7c), layer == 0 ? 0 : 0.3);
        const Skyline ground =
            hills(33 + 5 * layer, 54 + 9.5 * layer + (2 + layer * 0.3) * climb, 5 - 0.5 * layer, 30 + 4 * layer);
        if (layer < 3)
            s.scatter(34 + layer, 13 + 9 * layer, [&](qreal x) {
                motif::leafyTree(s, {x, ground(x)}, (3 + 3 * layer) * s.between(0.8, 1.2), color.darker(125),
                                 color.darker(112), sunlit);
            });
        if (const qreal x = 0.83 * s.edge(); layer == 2)
            s.at({x, ground(x)}, 26, [&] { windmill(s, s.pick(0x5c97a0, 0xfff8ea), s.pick(0x0b2a36, 0xa8503a)); });
        if (const qreal x = -0.9 * s.edge(); layer == 3)
            motif::leafyTree(s, {x, ground(x) + 1}, 44, s.pick(0x06181f, 0x5a4030), color.darker(115), sunlit);
        s.land(ground, downward(ground(0) - 5, sunlit, ground(0) + 10, color));
        if (layer < 4)
            continue;
        motif::grass(s, ground, 5, sunlit);
        s.scatter(39, 1.6, [&](qreal x) {
            const qreal y = ground(x) + s.between(-2.5, 7);
            s.disc({x, y}, s.between(0.25, 0.5),
                   x - std::floor(x) < 0.5 ? s.pick(0x7fc4c9, 0xffffff) : s.pick(0x8f7fc9, 0xff8f7a));
        });
    }
    if (s.isNight())
        motif::motes(s, 60, 95, QColor(0xe8ff9a), 3.5);
}

void peaks(Sketch& s)
{
    const qreal climb = 4.0 * s.step();
    const QColor haze = s.pick(0x5a62a8, 0xfde6dc);
    s.wash({s.pick(0x080d2b, 0x3f8fe0), s.pick(0x222c6e, 0x9fd0f5), haze}, 78);
    if (s.isNight())
        motif::stars(s, 65, 0.7);
    motif::sunOrMoon(s, {-0.72 * s.edge(), 14}, 4.5, s.pick(0xeef2ff, 0xfffdf0));
    const QColor snow = s.pick(0xc9d4ff, 0xffffff);
    s.scatter(41, 19, [&](qreal x) {
        motif::mountain(s, {x, s.between(44, 55) + climb / 2}, 36, s.pick(0x5560aa, 0xb5c6ec),
                        s.pick(0x3d468e, 0x97abdd), haze, mixed(snow, haze, 0.3));
    });
    cloudBank(s, 42, 73 + climb / 2, 4, s.pick(0x7a82c4, 0xffffff), haze);
    s.seed(43);
    for (const auto& [share, top] : {std::pair(0.45, 46.0), {-0.84, 30.0}, {0.92, 38.0}})
        motif::mountain(s, {share * s.edge(), top + climb}, 66, s.pick(0x3d4a96, 0x8aa0d6), s.pick(0x1b2158, 0x4d62a3),
                        mixed(haze, s.pick(0x1b2158, 0x4d62a3), 0.35), snow);
    cloudBank(s, 44, 88 + climb / 2, 5, s.pick(0x6970b4, 0xffffff), s.pick(0x333a7d, 0xd5dcf3));
    motif::woodedHills(s, hills(45, 99 + climb, 3, 25, 0.5), 13, s.pick(0x0a0e2c, 0x274a68),
                       s.pick(0x0a0e2c, 0x274a68));
    s.at({0.82 * s.edge(), 22 - climb}, 4.5,
         [&] { balloon(s, s.pick(0xe0705a, 0xe8503f), s.pick(0xffd58a, 0xfff3da), s.pick(0x0a0e2c, 0x5a4030)); });
}

void sky(Sketch& s)
{
    const qreal climb = 3.0 * s.step();
    s.wash({s.pick(0x04051a, 0x2f5fc4), s.pick(0x17124a, 0x86aef0), s.pick(0x4a2c82, 0xffdfe0)}, 90);
    motif::stars(s, s.isNight() ? 110 : 40, s.isNight() ? 0.25 : 1.2);
    for (int curtain = 0; curtain < 2; ++curtain) {
        const Skyline hem = hills(52 + curtain, 36 + 20 * curtain + climb, 13, 34);
        const QColor light = curtain == 0 ? s.pick(0x4dffc3, 0xffffff) : s.pick(0xb06bff, 0xffe6f4);
        s.scatter(53 + curtain, 0.6, [&](qreal x) {
            const qreal tall = 20 + 9 * noise(54, x / 3);
            s.box({x, hem(x) - tall, 1.6, tall}, downward(hem(x) - tall, faded(light, 0), hem(x), faded(light, 0.13)));
        });
    }
    s.seed(55);
    const QPointF moon(-0.82 * s.edge(), 52 + climb);
    motif::sunOrMoon(s, moon, 11, s.pick(0xf2ecff, 0xfffdf2));
    s.at(
        {0.8 * s.edge(), 14 + climb}, 1,
        [&] {
            s.polygon({{0, -0.3}, {18, 0}, {0, 0.3}}, faded(Qt::white, 0.45));
            s.glow({}, 2.5, Qt::white, 0.8);
            s.disc({}, 0.45, Qt::white);
        },
        -25);
    const QColor below = s.pick(0x1a1447, 0xb9b4e8);
    for (int layer = 0; layer < 3; ++layer) {
        if (layer == 1)
            motif::mountain(s, {0.82 * s.edge(), 68 + climb}, 30, s.pick(0x4b3f94, 0x8f9ad6),
                            s.pick(0x241d5e, 0x6670b5), below, s.pick(0xd9ccff, 0xffffff));
        cloudBank(s, 56 + layer, 79 + 7 * layer + climb, 3.5 + 1.5 * layer,
                  mixed(s.pick(0x8a68c4, 0xfff6f2), below, 0.22 * layer), below);
    }
}

void forest(Sketch& s)
{
    const QColor haze = s.pick(0x3a7f7c, 0xf3f7d9);
    const QColor nearest = s.pick(0x04161a, 0x1e5346);
    s.wash({s.pick(0x0a2230, 0xaee0d8), haze}, 60);
    if (s.isNight())
        motif::stars(s, 35);
    motif::sunOrMoon(s, {0.72 * s.edge(), 20}, 5.5, s.pick(0xdff7e8, 0xffffff));
    for (int layer = 0; layer < 4; ++layer) {
        const QColor color = mixed(haze, s.pick(0x08262c, 0x2f7d62), 0.22 + 0.22 * layer);
        motif::woodedHills(s, hills(60 + 3 * layer, 46 + 12 * layer, 5, 38), 7 + 4.5 * layer, color,
                           mixed(color, haze, 0.55));
    }
    const Skyline ground = hills(75, 94, 2, 30);
    s.at({-0.76 * s.edge(), ground(-0.76 * s.edge())}, 13, [&] { deer(s, nearest); });
    for (const auto& [share, height] : {std::pair(-1.04, 92.0), {1.02, 74.0}, {0.84, 38.0}})
        motif::pine(s, {share * s.edge(), 97}, height, nearest);
    s.land(ground, nearest);
    motif::grass(s, ground, 3.5, nearest);
    motif::motes(s, 50, 92, s.pick(0xd8ff9a, 0xffffff), 6);
}

} // namespace stackwell::scenes
