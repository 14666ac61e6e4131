#include "motifs.h"
#include "scene_list.h"

#include <QLineF>
#include <QPainterPath>
#include <QtMath>

#include <array>
#include <cmath>

namespace stackwell::scenes {

namespace {

void paintTown(Sketch& s)
{
    constexpr int kSkyBands = 7;
    const int hue = pixelTownHue(s.step());
    const auto shade = [&](int hueShift, int byNight, int byDay) {
        return QColor::fromHsl((hue + hueShift + 360) % 360, 150, s.isNight() ? byNight : byDay);
    };
    for (int band = 0; band < kSkyBands; ++band) {
        const QColor color = shade(7 * band - 10, 16 + 12 * band, 160 + 12 * band);
        s.box({-s.edge() - 1, 11.0 * band - 3, 2 * s.edge() + 2, 3}, QBrush(color, Qt::Dense4Pattern));
        s.box({-s.edge() - 1, 11.0 * band, 2 * s.edge() + 2, 100}, color);
    }
    const QColor light = s.pick(0xfff2b0, 0xffffff);
    if (s.isNight())
        s.scatter(200, 2.5, [&](qreal x) { s.box({x, s.between(0, 45), 0.7, 0.7}, light); });
    s.disc({-0.8 * s.edge(), 18}, 6.5, light);
    s.scatter(201, 26, [&](qreal x) {
        const qreal y = s.between(14, 44);
        motif::cloud(s, {x, y}, s.between(14, 24), shade(20, 80, 245));
    });
    s.land(hills(202, 60, 9, 17, 0.8), shade(15, 56, 178));
    for (int layer = 0; layer < 2; ++layer) {
        const QColor wall = shade(-10 * layer, 38 - 20 * layer, 138 - 52 * layer);
        s.scatter(203 + layer, 7 + 3 * layer, [&](qreal x) {
            const qreal width = s.between(6, 10);
            const qreal top = 74 + 12 * layer - s.between(2, 14) - 16 * std::pow(x / s.edge(), 2);
            s.box({x, top, width, 60}, wall);
            if (s.between(0, 1) < 0.5)
                s.polygon({{x - 0.7, top}, {x + width / 2, top - s.between(4, 9)}, {x + width + 0.7, top}}, wall);
            else
                s.box({x + 1.4, top - 4, 0.7, 4}, wall);
            for (int window = 0; window < 24; ++window) {
                const int floor = window / 2;
                if (s.between(0, 1) < 0.5)
                    s.box({x + width * (0.22 + 0.4 * (window % 2)), top + 2.1 + 4.2 * floor, 1.4, 2.1},
                          mixed(wall, light, 0.35 + 0.55 * layer));
            }
        });
    }
    s.at({0.82 * s.edge(), 22}, 1, [&] {
        s.polygon({{-1.6, 5}, {0, 12}, {1.6, 5}}, QColor(0xffa23d));
        s.polygon({{-4, 6}, {0, -1}, {4, 6}}, shade(150, 140, 110));
        s.polygon({{-2, 5}, {-2, -3}, {0, -7}, {2, -3}, {2, 5}}, light);
        s.disc({0, -1.5}, 1.1, shade(0, 70, 90));
    });
    s.box({-s.edge() - 1, 94, 2 * s.edge() + 2, 7}, shade(0, 10, 50));
    for (int i = -qCeil(s.edge() / 5); i <= s.edge() / 5; ++i) {
        for (int row = 0; row < 2; ++row)
            s.box({5.6 * i + 2.8 * row, 94.7 + 2.8 * row, 4.9, 2.1}, shade(30, 62, 120));
    }
}

void gear(Sketch& s, QPointF center, qreal radius, const QColor& metal, const QColor& behind)
{
    const int teeth = qRound(radius * 0.8) + 6;
    QPolygonF rim;
    for (int i = 0; i < 4 * teeth; ++i)
        rim.append(center + QLineF::fromPolar(i % 4 < 2 ? radius : radius - 2, 90.0 * i / teeth).p2());
    s.polygon(rim.translated(0.5, 0.9), faded(Qt::black, 0.35));
    s.polygon(rim, downward(center.y() - radius, metal.lighter(135), center.y() + radius, metal.darker(125)));
    s.disc(center, 0.7 * radius, behind);
    for (int spoke = 0; spoke < 5; ++spoke)
        s.line({center, center + QLineF::fromPolar(0.7 * radius, 72.0 * spoke + radius).p2()}, 0.15 * radius, metal);
    s.disc(center, 0.24 * radius, metal.lighter(125));
    s.disc(center, 0.1 * radius, behind);
}

void gauge(Sketch& s, const QColor& metal, const QColor& face)
{
    s.disc({}, 1, metal.lighter(150));
    s.disc({}, 0.84, face);
    for (int mark = 0; mark <= 10; ++mark)
        s.at(
            {}, 1,
            [&] {
                s.box({-0.025, -0.76, 0.05, 0.16}, QColor(mark > 7 ? 0xd9352b : 0x23262e));
            },
            24 * mark - 120);
    s.at(
        {}, 1,
        [&] {
            s.polygon({{-0.06, 0.14}, {0, -0.68}, {0.06, 0.14}}, QColor(0xd9352b));
        },
        24 * s.step() - 110);
    s.disc({}, 0.1, QColor(0x23262e));
}

/// A line as a hand would draw it, twice over.
void pencil(Sketch& s, const QPolygonF& points, const QColor& color)
{
    for (const qreal opacity : {0.8, 0.35}) {
        QPolygonF shaky;
        for (const QPointF point : points)
            shaky.append(point + QPointF(s.between(-0.05, 0.05), s.between(-0.05, 0.05)));
        s.line(shaky, 0.07, faded(color, opacity));
    }
}

void doodle(Sketch& s, const QPolygonF& outline, const QColor& ink, const QColor& crayon)
{
    QPainterPath inside;
    inside.addPolygon(outline);
    s.painter().save();
    s.painter().setClipPath(inside);
    for (int i = 0; i < 28; ++i)
        s.line({{0.26 * i - 3, 3.2}, {0.26 * i + s.between(-0.1, 0.1), -0.2}}, 0.11, faded(crayon, 0.6));
    s.painter().restore();
    pencil(s, outline + QPolygonF{outline.first()}, ink);
}

} // namespace

int pixelTownHue(int level)
{
    static constexpr std::array kHuesDegrees{222, 110, 300, 180, 335, 150, 8, 265, 205, 25};
    return kHuesDegrees.at(static_cast<std::size_t>(level) % kHuesDegrees.size());
}

void pixelTown(Sketch& s)
{
    constexpr int kRowsOfPixels = 143;
    QImage coarse(qRound(2 * s.edge() * kRowsOfPixels / Sketch::kHeight) + 1, kRowsOfPixels, QImage::Format_RGB32);
    Sketch small(coarse, 0, coarse.size(), s.isNight() ? Scheme::Dark : Scheme::Light, s.step());
    small.painter().setRenderHint(QPainter::Antialiasing, false);
    paintTown(small);
    small.painter().end();
    s.painter().setRenderHint(QPainter::Antialiasing, false);
    s.painter().drawImage(s.all(), coarse);
}

void machine(Sketch& s)
{
    const QColor steel = s.pick(0x28303d, 0x9aa5b3);
    const QColor gap = s.pick(0x080a0f, 0x4b5563);
    const QColor brass = s.pick(0x8a6431, 0xc79a4e);
    const QColor lamp(0xffa53d);
    s.wash({gap, gap});
    for (int row = 0; row < 4; ++row) {
        for (int i = -qCeil(s.edge() / 30) - 1; i <= s.edge() / 30; ++i) {
            const QRectF plate(30.0 * i + 15 * (row % 2), 25.0 * row, 29.6, 24.6);
            s.box(plate,
                  downward(plate.top(), steel.darker(105 + 6 * row), plate.bottom(), steel.darker(135 + 6 * row)), 0.6);
            const QRectF inner = plate.adjusted(1.5, 1.5, -1.5, -1.5);
            for (const QPointF rivet : {inner.topLeft(), inner.topRight(), inner.bottomLeft(), inner.bottomRight()}) {
                s.disc(rivet + QPointF(0.1, 0.2), 0.5, gap);
                s.disc(rivet, 0.45, steel.lighter(140));
            }
        }
    }
    gear(s, {-s.edge() + 4, 66}, 19, steel.lighter(125), gap);
    gear(s, {-s.edge() + 14.5, 39.5}, 11, brass, gap);
    gear(s, {-s.edge() + 3, 26}, 8, steel.lighter(150), gap);
    gear(s, {s.edge() - 2, 84}, 15, brass, gap);
    for (const auto& [inset, width] : {std::pair(14.0, 3.2), {8.0, 2.0}}) {
        const qreal x = s.edge() - inset;
        const QPolygonF run{{x, -2}, {x, 44 + inset}, {x + 3, 47 + inset}, {s.edge() + 3, 47 + inset}};
        s.line(run.translated(0.5, 0.8), width, faded(Qt::black, 0.35));
        s.line(run, width, steel.lighter(115));
        s.line(run.translated(-0.2 * width, -0.2 * width), 0.22 * width, steel.lighter(190));
        for (const qreal y : {8, 41})
            s.box({x - 0.7 * width, y, 1.4 * width, 1.5}, brass, 0.3);
    }
    s.at({s.edge() - 14, 25}, 6, [&] { gauge(s, brass, s.pick(0xe0cfa8, 0xfffaf0)); });
    s.glow({-s.edge() + 12, 9}, 26, lamp, 0.5);
    s.box({-s.edge() + 8, 7, 8, 4}, QColor(0xffd98a), 2);
    for (const qreal x : {10, 12, 14})
        s.box({x - s.edge() - 0.15, 7, 0.3, 4}, gap);
    s.box({-s.edge() - 1, 96, 2 * s.edge() + 2, 5}, QColor(0x14161c));
    for (int i = -qCeil(s.edge() / 7) - 1; i <= s.edge() / 7; ++i)
        s.polygon({{7.0 * i, 101}, {7.0 * i + 4, 96.4}, {7.0 * i + 7.5, 96.4}, {7.0 * i + 3.5, 101}},
                  s.pick(0xb8861f, 0xf0b82e));
}

void paper(Sketch& s)
{
    constexpr qreal kSquare = 2.5;
    const QColor ink = s.pick(0xd5e2f5, 0x33406b);
    const QColor rule = faded(s.pick(0x6f9bd1, 0x5f9bd1), 0.3);
    s.wash({s.pick(0x18294a, 0xfdfaf0), s.pick(0x101b33, 0xf2ebd8)});
    for (int i = -qCeil(s.edge() / kSquare); i <= s.edge() / kSquare; ++i)
        s.box({i * kSquare, 0, 0.12, 100}, rule);
    for (int i = 0; i < Sketch::kHeight / kSquare; ++i)
        s.box({-s.edge(), i * kSquare, 2 * s.edge(), 0.12}, rule);
    s.box({6 - s.edge(), 0, 0.2, 100}, faded(QColor(0xe8606a), 0.7));
    for (int hole = 0; hole < 12; ++hole) {
        const QPointF place(3 - s.edge(), 4.5 + 8.3 * hole);
        s.disc(place, 1, s.pick(0x060a14, 0x8a7f6a));
        s.line({place, place + QPointF(-2, -0.9), place + QPointF(-4, -0.7)}, 0.55, s.pick(0x8795ad, 0x59606e));
    }
    s.seed(220);
    const qreal left = 8.5 - s.edge();
    const qreal right = s.edge() - 13;
    s.at(
        {left, 14}, 3,
        [&] {
            doodle(s, {{0, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 1}, {0, 1}}, ink, QColor(0xb06be0));
        },
        -14);
    s.at(
        {left + 2, 42}, 3,
        [&] {
            doodle(s, {{0, 0}, {1, 0}, {1, 2}, {2, 2}, {2, 3}, {0, 3}}, ink, QColor(0xf0923a));
        },
        10);
    s.at(
        {right, 9}, 3,
        [&] {
            doodle(s, {{1, 0}, {3, 0}, {3, 1}, {2, 1}, {2, 2}, {0, 2}, {0, 1}, {1, 1}}, ink, QColor(0x45b86b));
        },
        16);
    s.at(
        {right + 1, 38}, 3,
        [&] {
            doodle(s,
                   {{1.5, 0},
                    {1.9, 1.1},
                    {3, 1.1},
                    {2.1, 1.8},
                    {2.5, 3},
                    {1.5, 2.3},
                    {0.5, 3},
                    {0.9, 1.8},
                    {0, 1.1},
                    {1.1, 1.1}},
                   ink, QColor(0xf0c02e));
        },
        -8);
    s.at(
        {left, 78}, 3,
        [&] {
            for (const qreal x : {0.2, 0.7, 1.2, 1.7, 3.0, 3.5})
                pencil(s, {{x, 0}, {x, 1.6}}, ink);
            pencil(s, {{-0.1, 1.3}, {2.1, 0.3}}, ink);
        },
        -5);
    s.at(
        {s.edge() - 14, 94}, 1,
        [&] {
            s.box({3, -0.6, 36, 3}, faded(Qt::black, 0.18), 1.5);
            s.polygon({{0, 0}, {5, -1.4}, {5, 1.4}}, QColor(0xebcfa3));
            s.polygon({{0, 0}, {1.7, -0.48}, {1.7, 0.48}}, QColor(0x30323b));
            s.box({5, -1.4, 28, 2.8}, QColor(0xf2b52e));
            s.box({5, 0.45, 28, 0.95}, QColor(0xcf8c1a));
            s.box({34, -1.4, 4.5, 2.8}, QColor(0xe8838a), 0.9);
            s.box({33, -1.45, 2.4, 2.9}, QColor(0xaab1bd));
        },
        -72);
}

} // namespace stackwell::scenes
