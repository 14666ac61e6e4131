#include "action.h"
#include "board_view.h"
#include "bundled_shapes.h"
#include "callout_panel.h"
#include "cell_painter.h"
#include "colors.h"
#include "effect_layer.h"
#include "effects.h"
#include "game.h"
#include "game_time.h"
#include "home_screen.h"
#include "lettering.h"
#include "look.h"
#include "look_page.h"
#include "preference_list.h"
#include "preferences_dialog.h"
#include "random.h"
#include "sandbox.h"
#include "scenario.h"
#include "scene_of_game.h"
#include "shape.h"
#include "style_library.h"
#include "suite.h"
#include "tally.h"
#include "theme.h"
#include "window_suite.h"

#include <QApplication>
#include <QByteArray>
#include <QCheckBox>
#include <QColor>
#include <QComboBox>
#include <QCommonStyle>
#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFont>
#include <QImage>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QPushButton>
#include <QRect>
#include <QScopeGuard>
#include <QSet>
#include <QSlider>
#include <QSpinBox>
#include <QString>
#include <QStyle>
#include <QStyleFactory>
#include <QTest>
#include <QVariantAnimation>
#include <QWidget>
#include <Qt>

#include <algorithm>
#include <array>
#include <chrono>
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

class LookTest : public WindowSuite {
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

    void allTextHasEnoughContrast()
    {
        QCOMPARE(contrastRatio(Qt::black, Qt::white), 21.0);
        for (const Scheme scheme : {Scheme::Dark, Scheme::Light}) {
            checkContrast(gamePalette(scheme, Contrast::Usual), 4.5);
            checkContrast(gamePalette(scheme, Contrast::High), 7);
            for (int id = 0; id < kSceneCount; ++id) {
                for (int step = 0; step < 10; ++step)
                    checkContrast(tintedFor({static_cast<SceneId>(id), step}, gamePalette(scheme, Contrast::Usual)),
                                  4.5);
            }
            for (const auto& [contrast, least] : {std::pair(Contrast::Usual, 4.5), {Contrast::High, 7}}) {
                const QPalette dialog = dialogPalette(scheme, contrast);
                for (const auto& [text, behind] : {std::pair(QPalette::ButtonText, QPalette::Button),
                                                   {QPalette::PlaceholderText, QPalette::Base},
                                                   {QPalette::Text, QPalette::AlternateBase},
                                                   {QPalette::HighlightedText, QPalette::Highlight}})
                    QVERIFY(contrastRatio(dialog.color(text), dialog.color(behind)) >= least);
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

    void theThemeFollowsTheSystemUntilOneIsChosen()
    {
        const auto isDark = [](const QWidget& widget) {
            return widget.palette().color(QPalette::Window).lightness() < 128;
        };
        QVERIFY(!isDark(app().window.navigator()));
        QApplication::setPalette(dialogPalette(Scheme::Dark, Contrast::Usual));
        QTRY_VERIFY(isDark(app().window.navigator()));
        QApplication::setPalette(QPalette());
        QTRY_VERIFY(!isDark(app().window.navigator()));

        app().profile.preferences.set(pref::kScheme, SchemeChoice::Dark);
        QTRY_VERIFY(isDark(app().window.navigator()) && isDark(*app().window.menuBar()));
        app().profile.preferences.set(pref::kScheme, SchemeChoice::System);
        QTRY_VERIFY(!isDark(app().window.navigator()) && !isDark(*app().window.menuBar()));
    }

    void highContrastOutlinesTheControlsOfDialogs()
    {
        const QPalette usual = QApplication::palette();
        app().profile.preferences.set(pref::kScheme, SchemeChoice::Dark);
        app().profile.preferences.set(pref::kHighContrast, true);
        QWidget dialog;
        for (QWidget* control :
             std::initializer_list<QWidget*>{new QCheckBox(&dialog), new QComboBox(&dialog), new QLineEdit(&dialog),
                                             new QPushButton(&dialog), new QSlider(&dialog), new QSpinBox(&dialog)}) {
            control->adjustSize();
            const QImage image = control->grab().toImage();
            int whitePixels = 0;
            for (int x = 0; x < image.width(); ++x)
                whitePixels += image.pixelColor(x, image.height() / 2) == Qt::white ? 1 : 0;
            QVERIFY2(whitePixels >= 2, control->metaObject()->className());
        }
        app().profile.preferences.set(pref::kScheme, SchemeChoice::System);
        QCOMPARE(QApplication::palette().color(QPalette::Window), Qt::white);
        app().profile.preferences.set(pref::kHighContrast, false);
        QCOMPARE(QApplication::palette().color(QPalette::Window), usual.color(QPalette::Window));
    }

    void theSystemsIconsStayOffDialogButtons()
    {
        struct StyleWithIcons : QCommonStyle {
            int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                          QStyleHintReturn* data) const override
            {
                return hint == SH_DialogButtonBox_ButtonsHaveIcons
                    ? 1
                    : QCommonStyle::styleHint(hint, option, widget, data);
            }
        };
        const auto closeHasIcon = [](QStyle* style) {
            QDialogButtonBox box;
            box.setStyle(style);
            return !box.addButton(QDialogButtonBox::Close)->icon().isNull();
        };
        app().profile.preferences.set(pref::kScheme, SchemeChoice::Dark);
        auto* ours = qobject_cast<QProxyStyle*>(QApplication::style());
        QVERIFY(ours != nullptr);
        const auto restore =
            qScopeGuard([ours, name = ours->baseStyle()->name()] { ours->setBaseStyle(QStyleFactory::create(name)); });
        StyleWithIcons alone;
        QVERIFY(closeHasIcon(&alone));
        ours->setBaseStyle(new StyleWithIcons);
        QVERIFY(!closeHasIcon(ours));
    }

    void homeDependsOnThePresentSizeAlone()
    {
        const auto marginsAfter = [this](std::initializer_list<QSize> sizes) {
            for (const QSize size : sizes) {
                app().window.resize(size);
                QCoreApplication::processEvents();
            }
            return app().part<HomeScreen>().layout()->contentsMargins();
        };
        const QMargins grown = marginsAfter({{600, 500}, {1920, 1200}});
        QCOMPARE(marginsAfter({{1910, 1200}, {1920, 1200}}), grown);
    }

    void typeFollowsTheSystemsFont()
    {
        const QFont usual = QApplication::font();
        app().window.resize(1, 1);
        QCoreApplication::processEvents();
        const qreal before = emOf(app().window.navigator());
        QApplication::setFont(withPixelSize(usual, before + 2));
        QCoreApplication::processEvents();
        const qreal after = emOf(app().window.navigator());
        QApplication::setFont(usual);
        QCOMPARE(after, before + 2);
    }

    void reducedMotionLeavesALockStill()
    {
        for (const bool isReduced : {false, true}) {
            app().profile.preferences.set(pref::kReducedMotion, isReduced);
            app().start("mode=practice");
            app().pass(2s);
            app().tap(Action::HardDrop);
            auto& board = app().part<BoardView>();
            board.animate();
            QCOMPARE(app().part<EffectLayer>().effects().empty(), isReduced);
            const QImage atOnce = board.grab().toImage();
            app().pass(1s);
            board.animate();
            QCOMPARE(board.grab().toImage() == atOnce, isReduced);
        }
    }

    void reducedMotionCountsInTheGameThatIsRunning()
    {
        app().start("queue=II board=XXX....XXX/X.XXXXXXXX");
        app().profile.preferences.set(pref::kReducedMotion, true);
        app().tap(Action::HardDrop);

        auto& callouts = app().part<CalloutPanel>();
        QVERIFY(callouts.texts().contains("Single"));
        const QImage called = callouts.grab().toImage();
        auto* fading = callouts.findChild<QVariantAnimation*>();
        fading->setCurrentTime(fading->duration() - 1);
        QCOMPARE(callouts.grab().toImage(), called);

        auto& board = app().part<BoardView>();
        const QImage atOnce = board.grab().toImage();
        app().pass(500ms);
        board.animate();
        QCOMPARE(board.grab().toImage(), atOnce);
    }

    void noEffectCoversASquareOrTheGhost()
    {
        app().start("mode=zen queue=IT board=JJ......OO/JJJLL.TTZZ*4");
        app().tap(Action::Clockwise);
        app().tap(Action::HardDrop);
        auto& layer = app().part<EffectLayer>();
        const auto& board = app().part<BoardView>();
        const QImage blank = [&] {
            QImage image(layer.size(), QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            return image;
        }();
        for (int frame = 0; frame < 6; ++frame) {
            app().pass(50ms);
            layer.animate();
            QImage painted = blank;
            layer.render(&painted, {}, {}, {});
            QVERIFY(painted != blank);
            const CellGrid& grid = board.picture().grid();
            for (int i = 0; i < grid.rows * grid.columns; ++i) {
                const Point cell{i % grid.columns, i / grid.columns};
                const QRect area = grid.rectOf(cell).translated(board.mapTo(layer.parentWidget(), QPoint()));
                QVERIFY(board.picture().at(cell).paint.color == 0 || painted.copy(area) == blank.copy(area));
            }
        }
    }

    void theSceneFollowsTheGameAndGoesInHighContrast()
    {
        const Backdrop& backdrop = app().window.navigator().backdrop();
        for (const auto& [words, id] : {std::pair("level=3", SceneId::Cavern),
                                        {"level=4", SceneId::Roots},
                                        {"level=15", SceneId::Sky},
                                        {"mode=dig", SceneId::Mine}}) {
            app().start(words);
            QCOMPARE(backdrop.scene().value().id, id);
        }
        app().profile.preferences.set(pref::kHighContrast, true);
        QVERIFY(!backdrop.scene());
    }

    void everySceneFillsItsSheetInAnyShape()
    {
        for (int id = 0; id < kSceneCount; ++id) {
            for (const QSize size : {QSize(1, 1), {40, 90}, {160, 40}}) {
                const Scene scene{static_cast<SceneId>(id), 2};
                QCOMPARE(renderScene(scene, Scheme::Dark, size), renderScene(scene, Scheme::Dark, size));
                QVERIFY(size.width() == 1
                        || renderScene(scene, Scheme::Dark, size) != renderScene(scene, Scheme::Light, size));
            }
        }
    }

    void noScreenFlashesMoreThanThreeTimesASecond()
    {
        app().start("mode=zen size=4x8 queue=" + QString(60, 'I'));
        auto& layer = app().part<EffectLayer>();
        Random random(Seed{1});
        std::vector<Duration> flashes;
        for (int piece = 0; piece < 60; ++piece) {
            app().pass(std::chrono::milliseconds(20 + random.below(400)));
            layer.clear();
            app().tap(Action::HardDrop);
            // However quick the play, each clear is seen to move.
            QVERIFY(!layer.effects().empty());
            if (std::ranges::any_of(layer.effects(),
                                    [](const Effect* it) { return dynamic_cast<const Beam*>(it) != nullptr; }))
                flashes.push_back(app().model().now().steady);
        }
        QVERIFY(flashes.size() > 20);
        for (std::size_t i = 3; i < flashes.size(); ++i)
            QVERIFY(flashes[i] - flashes[i - 3] > 1s);
    }

private:
    static void checkContrast(const QPalette& palette, qreal least)
    {
        for (const QPalette::ColorRole ink :
             {role::kText, role::kQuietText, role::kAccent, role::kDanger, role::kGold}) {
            for (const QPalette::ColorRole paper :
                 {role::kBackdrop, role::kBackdropFoot, role::kWell, role::kCard, role::kLitCard})
                QVERIFY2(contrastRatio(palette.color(ink), palette.color(paper)) >= least,
                         qPrintable(palette.color(ink).name() + palette.color(paper).name()));
        }
        QVERIFY(contrastRatio(palette.color(role::kOnAccent), palette.color(role::kAccent)) >= least);
    }
};

REGISTER_SUITE(LookTest)

} // namespace stackwell

#include "look_test.moc"
