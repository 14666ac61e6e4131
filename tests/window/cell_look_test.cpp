#include "bundled_shapes.h"
#include "cell_painter.h"
#include "colors.h"
#include "look.h"
#include "look_page.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "sandbox.h"
#include "scenario.h"
#include "shape.h"
#include "style_library.h"
#include "suite.h"
#include "theme.h"
#include "window_suite.h"

#include <QByteArray>
#include <QColor>
#include <QComboBox>
#include <QImage>
#include <QPainter>
#include <QRect>
#include <QSet>
#include <QString>
#include <QTest>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace stackwell {

namespace {

using Matrix = std::array<std::array<double, 3>, 3>;
using Triple = std::array<double, 3>;

Triple times(const Matrix& matrix, const Triple& column)
{
    Triple product{};
    for (std::size_t row = 0; row < product.size(); ++row)
        product[row] = std::clamp(std::inner_product(column.begin(), column.end(), matrix[row].begin(), 0.0), 0.0, 1.0);
    return product;
}

/// In CIELAB, with the matrices of Machado, Oliveira and Fernandes (2009) at full severity.
Triple seenWith(PieceColors sight, const QColor& color)
{
    static constexpr std::array<Matrix, 4> kSights{{
        {{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}},
        {{{0.152286, 1.052583, -0.204868}, {0.114503, 0.786281, 0.099216}, {-0.003882, -0.048116, 1.051998}}},
        {{{0.367322, 0.860646, -0.227968}, {0.280085, 0.672501, 0.047413}, {-0.011820, 0.042940, 0.968881}}},
        {{{1.255528, -0.076749, -0.178779}, {-0.078411, 0.930809, 0.147602}, {0.004733, 0.691367, 0.303900}}},
    }};
    static constexpr Matrix kToXyzOverWhite{
        {{0.4339, 0.3762, 0.1899}, {0.2126, 0.7152, 0.0722}, {0.0177, 0.1095, 0.8728}}};
    Triple linear{color.redF(), color.greenF(), color.blueF()};
    for (double& channel : linear)
        channel = channel <= 0.04045 ? channel / 12.92 : std::pow((channel + 0.055) / 1.055, 2.4);
    Triple xyz = times(kToXyzOverWhite, times(kSights.at(static_cast<std::size_t>(sight)), linear));
    for (double& value : xyz)
        value = value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
    return {116 * xyz[1] - 16, 500 * (xyz[0] - xyz[1]), 200 * (xyz[1] - xyz[2])};
}

/// Among the seven pieces, garbage and the well.
double smallestDifference(const Look& look, PieceColors sight)
{
    std::vector<Triple> seen{seenWith(sight, look.garbage().color), seenWith(sight, look.palette().color(role::kWell))};
    for (std::size_t shape = 0; shape < kTetrominoCount; ++shape)
        seen.push_back(seenWith(sight, look.paintOf(tetrominoes(), static_cast<ShapeId>(shape)).color));
    double smallest = 100;
    for (std::size_t a = 0; a < seen.size(); ++a) {
        for (std::size_t b = 0; b < a; ++b)
            smallest = std::min(smallest,
                                std::hypot(seen[a][0] - seen[b][0], seen[a][1] - seen[b][1], seen[a][2] - seen[b][2]));
    }
    return smallest;
}

QByteArray pixelsOfCell(const Look& look, CellPaint paint)
{
    QImage image(24, 24, QImage::Format_RGB32);
    image.fill(Qt::black);
    QPainter painter(&image);
    look.cells().paintCell(painter, image.rect(), paint);
    return {reinterpret_cast<const char*>(image.constBits()), image.sizeInBytes()};
}

} // namespace

class CellLookTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aGhostIsAnOutlineAtEverySize()
    {
        const Look look({});
        const QList<Squares> shapes{{{0, 0}, {1, 0}, {1, 1}, {2, 1}},
                                    {{0, 1}, {1, 1}, {1, 0}, {2, 0}},
                                    {{0, 0}, {0, 1}, {0, 2}, {1, 1}},
                                    {{0, 0}, {0, 1}, {1, 0}, {1, 1}}};
        for (int side = 8; side <= 64; ++side) {
            for (const Squares& squares : shapes) {
                for (const Point square : squares) {
                    const Joins joins = Joins::within(squares, square);
                    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
                    image.fill(Qt::transparent);
                    QPainter painter(&image);
                    look.cells().paintCell(painter, image.rect(), {0xffff0000}, CellLook::Ghost, joins);
                    QVERIFY(image.pixelColor(side / 2, side / 2).alpha() < 64);
                    QCOMPARE(image.pixelColor(side - 1, side / 2).alpha() > 128, !joins.has({1, 0}));
                    QCOMPARE(image.pixelColor(side / 2, side - 1).alpha() > 128, !joins.has({0, -1}));
                }
            }
        }
    }

    void eachPaletteKeepsThePiecesApartWhereTheStandardOneDoesNot()
    {
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            for (const PieceColors sight :
                 {PieceColors::Protanopia, PieceColors::Deuteranopia, PieceColors::Tritanopia}) {
                QVERIFY(smallestDifference(Look({.scheme = scheme, .pieceColors = sight}), sight) > 30);
                QVERIFY(smallestDifference(Look({.scheme = scheme}), sight) < 15);
            }
        }
    }

    void everyShapeOfTheLargestSetHasItsOwnPattern()
    {
        const Look look({});
        QSet<QByteArray> cells{pixelsOfCell(look, {0xffcccccc})};
        for (std::size_t shape = 0; shape < kMaxShapesInSet; ++shape)
            cells.insert(pixelsOfCell(look, {0xffcccccc, static_cast<ShapeId>(shape)}));
        QCOMPARE(cells.size(), kMaxShapesInSet + 1);
    }

    void theBundledStylesAllDiffer()
    {
        QSet<QByteArray> cells;
        for (const QString& key : StyleLibrary::bundledKeys())
            cells.insert(pixelsOfCell(Look({.style = app().profile.styles.find(key).value()}), {0xff4488cc}));
        QCOMPARE(cells.size(), 6);
    }

    void aBadStyleIsRefusedByLine_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << ""
                               << "sections are its layers";
        QTest::newRow("section") << "[1]\nradius=1\n[top]\nradius=1"
                                 << "sections are its layers";
        QTest::newRow("range") << "[1]\nradius=101"
                               << "line 2: radius must be";
        QTest::newRow("not a version") << "version=one\n[1]\nradius=1"
                                       << "line 1: version can only be";
        QTest::newRow("in a quoted list") << "[1]\nshade=\"5, 101\""
                                          << "not \"101\"";
        QTest::newRow("count") << "[1]\ninset=1,2"
                               << "line 2: inset must be";
        QTest::newRow("setting") << "[1]\n\nglow=3"
                                 << "line 3: a layer has no setting";
        QTest::newRow("version") << "version=2\n[1]\nradius=1"
                                 << "newer version";
    }

    void aBadStyleIsRefusedByLine()
    {
        QFETCH(const QString, text);
        QFETCH(const QString, message);
        writeBytes(sandbox().paths().stylesFolder() + "/mine.ini", text.toUtf8());
        app().profile.preferences.set(pref::kCellStyle, "mine.ini");
        QVERIFY2(app().profile.notices.unread().value(0).contains(message),
                 qPrintable(app().profile.notices.unread().value(0)));
        QVERIFY(lookOf(app().window).choices().style == StyleLibrary::usual());
    }

    void aStyleOfThePlayersShowsAtOnceInThePreview()
    {
        writeBytes(sandbox().paths().stylesFolder() + "/mine.ini", "Name = Dots\r\n[1]\r\nRadius = 50\r\n");
        app().type(Qt::Key_Comma, Qt::ControlModifier);
        app().dialog<PreferencesDialog>().showPage(PreferencesDialog::Page::Look);
        auto& page = app().part<LookPage>();
        const QRect preview(page.width() * 3 / 4, 0, page.width() / 4, page.height());
        const QImage before = page.grab(preview).toImage();
        QTest::keyClick(page.findChild<QComboBox*>("style"), Qt::Key_End);
        QCOMPARE(lookOf(page).choices().style.name, "Dots");
        QVERIFY(page.grab(preview).toImage() != before);
    }
};

REGISTER_SUITE(CellLookTest)

} // namespace stackwell

#include "cell_look_test.moc"
