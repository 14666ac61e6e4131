#include "colors.h"
#include "home_screen.h"
#include "key_hints.h"
#include "lettering.h"
#include "look.h"
#include "preference_list.h"
#include "scene_of_game.h"
#include "suite.h"
#include "theme.h"
#include "window_suite.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QCommonStyle>
#include <QDialogButtonBox>
#include <QFont>
#include <QImage>
#include <QLayout>
#include <QLineEdit>
#include <QMenuBar>
#include <QPalette>
#include <QProxyStyle>
#include <QPushButton>
#include <QScopeGuard>
#include <QSlider>
#include <QSpinBox>
#include <QStyleFactory>
#include <QTest>

namespace stackwell {

class ThemeTest : public WindowSuite {
    Q_OBJECT

private slots:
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

    void textThatIsFittedToWholePixelsShrinksUntilItFits()
    {
        QFont font = withPixelSize(QApplication::font(), 20);
        font.setHintingPreference(QFont::PreferFullHinting);
        const QString text = "Mountainous Stacking, little by little";
        const auto widthIn = [&](const QFont& used) { return QFontMetricsF(used).horizontalAdvance(text); };
        for (int width = qCeil(widthIn(withPixelSize(font, 8))); width < widthIn(font); ++width)
            QCOMPARE_LE(widthIn(shrunkToFit(font, text, width, 8)), width);
        QCOMPARE(shrunkToFit(font, text, widthIn(font), 8).pixelSize(), 20);
        QCOMPARE(shrunkToFit(font, text, -5, 8).pixelSize(), 8);
    }

    void theKeysOfPracticeHaveRoomForWordsInTheSmallestWindow()
    {
        app().start("mode=practice");
        app().window.resize(1, 1);
        QCoreApplication::processEvents();
        const KeyHints& hints = app().part<KeyHints>();
        QCOMPARE_GE(hints.width(), ems(hints, 9.5));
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

REGISTER_SUITE(ThemeTest)

} // namespace stackwell

#include "theme_test.moc"
