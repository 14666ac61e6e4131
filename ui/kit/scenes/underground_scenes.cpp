#include "motifs.h"
#include "scene_list.h"

#include <QLineF>
#include <QPainterPath>
#include <QtMath>

#include <cmath>

namespace stackwell::scenes {

namespace {

/// Spikes of rock along a ceiling (`way` 1) or a floor (`way` -1). They are longest at the sides.
void dripstones(Sketch& s, int number, const Skyline& rock, qreal way, qreal length, const QColor& color)
{
    s.scatter(number, 0.24 * length, [&](qreal x) {
        const qreal tall = length * (0.15 + std::pow(s.between(0, 1), 2.5)) * (0.45 + 0.7 * std::abs(x) / s.edge());
        const qreal width = 0.8 + 0.13 * tall;
        const auto corner = [&](qreal across, qreal along) {
            return QPointF(x + across * width,
                           rock(x + across * width) * (1 - along) + (rock(x) + way * tall) * along - way * 0.5);
        };
        s.polygon({corner(-1.6, 0), corner(-0.7, 0.2), corner(-0.5, 0.48), corner(-0.25, 0.6), corner(0, 1),
                   corner(0.3, 0.66), corner(0.45, 0.4), corner(0.8, 0.17), corner(1.6, 0)},
                  color);
    });
}

/// Where a spike from above has met one from below.
void pillars(Sketch& s, int number, qreal gap, qreal waist, const QBrush& rock)
{
    s.scatter(number, gap, [&](qreal x) {
        const qreal narrowest = s.between(42, 60);
        QPolygonF outline;
        for (int y = 0; y <= 100; y += 4) {
            const qreal half = waist * (0.45 + std::pow((y - narrowest) / 21, 2));
            outline.append({x + half + 0.4 * waist * noise(number, x + y / 6.0), 1.0 * y});
            outline.prepend({x - half + 0.4 * waist * noise(number + 1, x + y / 6.0), 1.0 * y});
        }
        s.polygon(outline, rock);
    });
}

void waterfall(Sketch& s, qreal x, qreal top, const QColor& water)
{
    s.polygon({{x - 2, top}, {x + 2, top}, {x + 3.2, 84}, {x - 3.2, 84}},
              downward(top, faded(water, 0), top + 16, faded(water, 0.55)));
    s.seed(148);
    for (int i = 0; i < 14; ++i) {
        const qreal y = s.between(top + 8, 72);
        s.box({x + s.between(-2.2, 2), y, 0.25, s.between(4, 10)}, faded(Qt::white, 0.6), 0.12);
    }
    s.glow({x, 77}, 13, water, 0.6);
}

void lightShafts(Sketch& s, qreal x, const QColor& light)
{
    for (const auto& [offset, width] : {std::pair(-5.0, 2.0), {0.0, 4.5}, {7.0, 1.5}})
        s.polygon({{x + offset, 0},
                   {x + offset + width, 0},
                   {x + 2.5 * offset + 3 * width + 14, 90},
                   {x + 2.5 * offset + 14, 90}},
                  downward(0, faded(light, s.isNight() ? 0.22 : 0.55), 90, faded(light, 0)));
}

void mushrooms(Sketch& s, QPointF foot, qreal height, const QColor& cap)
{
    s.glow(foot - QPointF(0, 0.7 * height), 2 * height, cap, s.isNight() ? 0.45 : 0.15);
    for (const auto& [lean, size] : {std::pair(-30.0, 0.55), {26.0, 0.7}, {-3.0, 1.0}}) {
        s.at(
            foot + QPointF(lean * height / 130, 0), height * size,
            [&] {
                s.polygon({{-0.08, 0.2}, {-0.04, -0.75}, {0.04, -0.75}, {0.08, 0.2}}, mixed(cap, Qt::white, 0.7));
                s.painter().setBrush(downward(-1, mixed(cap, Qt::white, 0.3), -0.7, cap));
                s.painter().drawChord(QRectF(-0.36, -1, 0.72, 0.6), 0, 180 * 16);
                for (const QPointF spot : {QPointF(-0.17, -0.8), {0.02, -0.91}, {0.18, -0.79}})
                    s.disc(spot, 0.04, faded(Qt::white, 0.85));
            },
            lean);
    }
}

void ammonite(Sketch& s, const QColor& shell, const QColor& groove)
{
    for (int i = 0; i < 46; ++i) {
        const qreal radius = 0.06 * std::exp(0.055 * i);
        const QPointF center = QLineF::fromPolar(radius, 19.0 * i).p2();
        s.disc(center, 0.5 * radius, groove);
        s.disc(center, 0.43 * radius, shell);
    }
}

void fishBones(Sketch& s, const QColor& bone)
{
    s.line({{-0.8, 0}, {0.5, 0}}, 0.045, bone);
    s.polygon({{0.45, -0.26}, {0.8, -0.16}, {1, 0}, {0.72, 0.05}, {0.92, 0.13}, {0.45, 0.26}}, bone);
    s.polygon({{-0.75, 0}, {-1.08, -0.28}, {-0.97, 0}, {-1.08, 0.28}}, bone);
    for (int rib = 0; rib < 6; ++rib) {
        const qreal x = 0.32 - 0.17 * rib;
        const qreal reach = 0.32 - 0.04 * rib;
        s.line({{x - 0.1, -reach}, {x, 0}, {x - 0.1, reach}}, 0.035, bone);
    }
}

void gallery(Sketch& s, const QColor& dark, const QColor& wood)
{
    const QColor lamp(0xffc76b);
    s.polygon(
        {{-1.6, 0}, {-1.6, -0.95}, {-0.7, -1.06}, {0.1, -1}, {0.62, -1.04}, {0.85, -0.7}, {0.8, -0.35}, {0.95, 0}},
        dark);
    s.glow({0.08, -0.7}, 0.85, lamp, 0.75);
    for (const qreal x : {-1.3, -0.5, 0.55})
        s.box({x, -0.95, 0.08, 0.95}, wood);
    s.box({-1.6, -1, 2.3, 0.09}, wood);
    s.line({{0.08, -0.92}, {0.08, -0.76}}, 0.012, wood);
    s.box({0.035, -0.77, 0.09, 0.13}, QColor(0xfff0c4), 0.03);
    for (const qreal x : {-0.2, -0.07, 0.07, 0.2})
        s.disc({x, -0.38 + 0.2 * std::abs(x)}, 0.09, QColor(0xf5b83d));
    s.polygon({{-0.34, -0.36}, {0.34, -0.36}, {0.26, -0.09}, {-0.26, -0.09}}, QColor(0x4a4552));
    for (const qreal x : {-0.16, 0.16})
        s.disc({x, -0.08}, 0.07, QColor(0x221d28));
    s.box({-1.6, -0.015, 2.55, 0.035}, wood);
}

} // namespace

void cavern(Sketch& s)
{
    const qreal climb = 2.0 * s.step();
    const QColor light = s.pick(0x2c93ab, 0xdff5e6);
    const QColor nearest = s.pick(0x060d1f, 0x2d4f6e);
    s.wash({s.pick(0x123a5c, 0xa5dbe0), light, s.pick(0x14486b, 0x8fd0d8)});
    for (int layer = 0; layer < 4; ++layer) {
        const QColor color = mixed(s.pick(0x237694, 0x9fd0d4), nearest, std::pow(layer / 3.0, 0.9));
        const auto vault = [&](int number, qreal y, qreal way) -> Skyline {
            return [=, edge = s.edge(), rough = hills(number, y + climb * (1 + layer) / 3, 3, 13, 0.8)](qreal x) {
                return rough(x) + way * (7 + layer) * std::pow(x / edge, 2);
            };
        };
        const Skyline ceiling = vault(130 + layer, 20 - 7.5 * layer, 1);
        const Skyline floor = vault(140 + layer, 75 + 8 * layer, -1);
        dripstones(s, 131 + layer, ceiling, 1, 15 + 4 * layer, color);
        s.land(ceiling, downward(ceiling(0) - 14, mixed(color, light, layer < 3 ? 0.12 : 0), ceiling(0), color), -20);
        if (layer < 2)
            pillars(s, 146 + layer, 19 + 22 * layer, 1.6 + 1.6 * layer,
                    downward(25, color, 80, mixed(color, light, 0.3 - 0.2 * layer)));
        if (layer == 1) {
            waterfall(s, 0.76 * s.edge(), ceiling(0.76 * s.edge()) - 1, s.pick(0x9cf2f5, 0xffffff));
            lightShafts(s, -0.95 * s.edge(), s.pick(0xa8f5ff, 0xffffff));
        }
        dripstones(s, 141 + layer, floor, -1, 11 + 2.5 * layer, color);
        for (const qreal side : {-1, 1}) {
            const qreal x = side * s.edge() * (layer == 3 ? 0.86 : 0.78 + 0.13 * side);
            if (layer >= 2)
                motif::crystals(s, {x, floor(x)}, layer == 3 ? 14 + 2 * side : 8,
                                (side < 0) == (layer == 3) ? s.pick(0xff7ac8, 0xf279b4) : s.pick(0x6ff5e0, 0x2fc4c9),
                                -8 * side);
        }
        s.land(floor, downward(floor(0), color, floor(0) + 14, mixed(color, light, layer < 3 ? 0.25 : 0)), 130);
    }
    motif::motes(s, 20, 85, s.pick(0xbffcff, 0xffffff), 3.5);
}

void roots(Sketch& s)
{
    const qreal surface = 11 + 6.0 * s.step();
    const QColor wood = s.pick(0x9a6244, 0x6e3f26);
    const QColor deep = s.pick(0x150a10, 0xa9703f);
    s.wash({s.pick(0x0f1f42, 0x86cbf0), s.pick(0x3f7590, 0xf2f7d8)}, surface);
    if (s.isNight())
        motif::stars(s, surface);
    const Skyline ground = hills(150, surface, 1.5, 22);
    motif::woodedHills(s, hills(151, surface - 1, 1.5, 16), 5, s.pick(0x1d4656, 0x8fc79a), s.pick(0x1d4656, 0x8fc79a));
    for (int band = 0; band < 5; ++band)
        s.land(band == 0 ? ground : hills(152 + band, surface + 17 * band, 4, 28, 0.4),
               mixed(s.pick(0x42241f, 0xe8bd84), deep, band / 4.0));
    s.scatter(158, 2.2, [&](qreal x) {
        const qreal y = s.between(surface + 6, 100);
        const qreal size = 0.4 + 2.4 * std::pow(s.between(0, 1), 4);
        motif::stone(s, {x, y}, size, mixed(s.pick(0x5a3c3a, 0xf3dcb4), deep, 0.25 + y / 200));
    });
    s.scatter(159, 16, [&](qreal x) {
        const qreal angle = s.between(255, 285);
        motif::limb(s, {x, ground(x) + 1}, angle, s.between(25, 55), 1.5,
                    mixed(wood, s.pick(0x2e1818, 0xd6a469), 0.62));
    });
    for (const qreal side : {-1, 1}) {
        const qreal x = 0.86 * side * s.edge();
        s.seed(side < 0 ? 161 : 164);
        for (const auto& [lean, length] : {std::pair(-42.0, 36.0), {40.0, 40.0}, {-12.0, 58.0}, {10.0, 70.0}})
            motif::limb(s, {x + lean / 12, ground(x)}, 270 + lean, length, 3.6,
                        mixed(wood, deep, std::abs(lean) / 130));
        s.polygon({{x - 7, ground(x) + 1},
                   {x - 4, ground(x) - 3},
                   {x - 3.2, -1},
                   {x + 3.4, -1},
                   {x + 4, ground(x) - 3},
                   {x + 7, ground(x) + 1}},
                  wood);
        s.polygon(
            {{x + 2, ground(x) + 1}, {x + 1.2, -1}, {x + 3.4, -1}, {x + 4, ground(x) - 3}, {x + 7, ground(x) + 1}},
            wood.darker(130));
    }
    const QColor turf = s.pick(0x2c6b55, 0x5cae4f);
    QPolygonF sod;
    for (int x = -qCeil(s.edge()); x <= s.edge() + 1; ++x)
        sod.append({1.0 * x, ground(x) + 0.6});
    s.line(sod, 1.8, turf);
    motif::grass(s, ground, 3, turf);
    const Skyline floor = hills(166, 97, 2, 14, 0.6);
    mushrooms(s, {-0.84 * s.edge(), floor(-0.84 * s.edge())}, 12, s.pick(0x4fe0c8, 0xe0523f));
    mushrooms(s, {0.82 * s.edge(), floor(0.82 * s.edge())}, 9, s.pick(0xffb04f, 0xe0523f));
    s.land(floor, deep.darker(150));
    if (s.isNight())
        motif::motes(s, surface + 10, 95, QColor(0xffd98a));
}

void mine(Sketch& s)
{
    constexpr int kBands = 9;
    const qreal depth = s.step() / 4.0;
    const QColor upper = mixed(s.pick(0x5e3328, 0xf0c48a), s.pick(0x43243a, 0xd99a78), depth);
    const QColor lower = mixed(s.pick(0x1e1226, 0xa85f4a), s.pick(0x3d0f14, 0x8f4452), depth);
    s.wash({upper, upper});
    for (int band = 1; band < kBands; ++band) {
        const QColor rock = mixed(upper, lower, static_cast<qreal>(band) / kBands).darker(band % 2 == 0 ? 118 : 96);
        const Skyline rough = hills(170 + 3 * (band + s.step()), 11.5 * band - 3, 3, 24, 0.7);
        const Skyline seam = [&](qreal x) { return rough(x) + 0.07 * x; };
        s.land(seam, rock.lighter(122), 120);
        s.land([&](qreal x) { return seam(x) + 0.5; }, rock, 120);
        s.scatter(180 + band + s.step(), 6, [&](qreal x) {
            const qreal y = seam(x) + s.between(2.5, 9);
            motif::stone(s, {x, y}, 0.35 + 1.7 * std::pow(s.between(0, 1), 3), rock.lighter(120));
        });
    }
    const QColor bone = s.pick(0xc9a88c, 0xfff4dc);
    const qreal side = s.step() % 2 == 0 ? s.edge() : -s.edge();
    s.at({0.84 * side, 22}, 6, [&] { ammonite(s, bone, upper.darker(140)); });
    s.at(
        {-0.84 * side, 17}, 7, [&] { fishBones(s, bone); }, -18);
    s.at({-0.84 * side, 62}, std::copysign(17, side), [&] { gallery(s, QColor(0x1a0f16), QColor(0x9a6038)); });
    for (const auto& [place, color] :
         {std::pair(QPointF(0.85 * side, 66), QColor(0xc08aff)), {{-0.8 * side, 91}, QColor(0x5fe8c0)}}) {
        motif::stone(s, place - QPointF(0, 3), 7.5, lower.darker(200));
        motif::crystals(s, place + QPointF(0, 1), 8, color);
    }
    s.scatter(195, 4, [&](qreal x) {
        const qreal y = s.between(35, 100);
        motif::stone(s, {x, y}, s.between(0.2, 0.55), QColor(0xf5c04d));
    });
    s.glow({0, 135}, 110, QColor(0xff6a2b), 0.25 + 0.7 * depth);
}

} // namespace stackwell::scenes
