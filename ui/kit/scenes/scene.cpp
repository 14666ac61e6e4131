#include "scene.h"

#include "scene_list.h"
#include "sketch.h"

#include <QPainter>

#include <array>
#include <future>

namespace stackwell {

namespace {

struct SceneRow {
    void (*paint)(Sketch&);
    int hueDegrees; ///< Of the panels and the well.
    Material material;
};

const SceneRow& sceneRow(SceneId id)
{
    using enum Material;
    // In the order of SceneId.
    static constexpr std::array<SceneRow, kSceneCount> kRows{{
        {scenes::wellOnHill, 238, Stone},
        {scenes::cavern, 205, Stone},
        {scenes::roots, 18, Stone},
        {scenes::meadow, 175, Stone},
        {scenes::peaks, 225, Stone},
        {scenes::sky, 245, Stone},
        {scenes::mine, 14, Stone},
        {scenes::lake, 285, Stone},
        {scenes::coast, 210, Stone},
        {scenes::saltFlat, 215, Steel},
        {scenes::desert, 345, Stone},
        {scenes::forest, 170, Stone},
        {scenes::castles, 255, Stone},
        {scenes::pixelTown, 0, Bricks},
        {scenes::machine, 212, Steel},
        {scenes::paper, 220, Ink},
    }};
    return kRows.at(static_cast<std::size_t>(id));
}

QColor withHue(const QColor& color, int hueDegrees)
{
    constexpr int kHalvings = 10;
    const float saturation = std::min(color.hslSaturationF(), 0.36F);
    const qreal wanted = contrastRatio(color, Qt::black);
    float darkest = 0;
    float lightest = 1;
    QColor tried;
    for (int i = 0; i < kHalvings; ++i) {
        const float lightness = (darkest + lightest) / 2;
        tried = QColor::fromHslF(static_cast<float>(hueDegrees) / 360, saturation, lightness).toRgb();
        (contrastRatio(tried, Qt::black) < wanted ? darkest : lightest) = lightness;
    }
    return tried;
}

} // namespace

QImage renderScene(Scene scene, Scheme scheme, QSize pixels)
{
    QImage image(pixels.expandedTo({1, 2}), QImage::Format_RGB32);
    uchar* const bits = image.bits();
    const auto paintRows = [&](int top, int count) {
        QImage band(bits + top * image.bytesPerLine(), image.width(), count, image.bytesPerLine(), image.format());
        Sketch sketch(band, top, image.size(), scheme, scene.step);
        sceneRow(scene.id).paint(sketch);
    };
    // A new window waits for its scene, so two threads share the work.
    const int half = image.height() / 2;
    std::future<void> upper = std::async(std::launch::async, paintRows, 0, half);
    paintRows(half, image.height() - half);
    upper.get();
    return image;
}

QPalette tintedFor(Scene scene, QPalette plain)
{
    const int hue = scene.id == SceneId::PixelTown ? scenes::pixelTownHue(scene.step) : sceneRow(scene.id).hueDegrees;
    for (const QPalette::ColorRole surface : {role::kBackdrop, role::kBackdropFoot, role::kWell, role::kGrid,
                                              role::kCard, role::kLitCard, role::kEdge, role::kFrame, role::kQuietText})
        plain.setColor(surface, withHue(plain.color(surface), hue));
    return plain;
}

Material materialOf(Scene scene)
{
    return sceneRow(scene.id).material;
}

} // namespace stackwell
