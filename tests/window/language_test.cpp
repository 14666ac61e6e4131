#include "board_view.h"
#include "card_list.h"
#include "figures_panel.h"
#include "game_card.h"
#include "game_view.h"
#include "language.h"
#include "numbers.h"
#include "preference_list.h"
#include "suite.h"
#include "window_suite.h"

#include <QCoreApplication>
#include <QList>
#include <QString>
#include <QTest>
#include <QTranslator>
#include <Qt>

namespace stackwell {

class LanguageTest : public WindowSuite {
    Q_OBJECT

private slots:
    void aCatalogueLoads_data()
    {
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("code");
        for (const QString& code :
             QString("ar cs de es fr he hi id it ja ko nl pl pt_BR pt_PT ru sv th tr uk vi zh_CN zh_TW").split(' '))
            QTest::newRow(qPrintable(code)) << code << code;
        for (const QString& pair :
             QString("de_AT:de pt:pt_BR pt-AO:pt_PT zh:zh_CN zh_SG:zh_CN zh-Hant:zh_TW zh_HK:zh_TW iw:he").split(' '))
            QTest::newRow(qPrintable(pair)) << pair.section(':', 0, 0) << pair.section(':', 1);
    }

    void aCatalogueLoads()
    {
        QFETCH(const QString, wanted);
        QFETCH(const QString, code);
        QTranslator catalogue;
        QVERIFY(catalogue.load(":/i18n/stackwell_" + code));
        const QString expected = catalogue.translate("stackwell::HomeScreen", "High Scores");
        QVERIFY(!expected.isEmpty());
        app().profile.preferences.set(pref::kLanguage, wanted);
        const Language language(app().profile.preferences);
        QCoreApplication::processEvents();
        QVERIFY(buttonNamed(app().window, expected)->isVisible());
    }

    void arabicHasOneKindOfDigits()
    {
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale("ar_EG"));
        const Language language(app().profile.preferences);
        QCOMPARE(QLocale().language(), QLocale::Arabic);
        QCOMPARE(formatTime(75s), "1:15");
    }

    void theLeftPlayerStaysOnTheLeft()
    {
        app().profile.preferences.set(pref::kLanguage, "ar");
        const Language language(app().profile.preferences);
        QCoreApplication::processEvents();
        app().start("mode=versus");
        QCoreApplication::processEvents();
        const QList<GameView*> views = app().window.findChildren<GameView*>();
        QCOMPARE(views.size(), 2);
        QVERIFY(views[0]->x() < views[1]->x());
    }

    void rightToLeftMirrorsTheScreensButNeverTheWell()
    {
        app().profile.preferences.set(pref::kLanguage, "ar");
        const Language language(app().profile.preferences);
        QCoreApplication::processEvents();
        const QList<GameCard*> cards = app().part<CardList>().cards();
        QTRY_VERIFY(cards[2]->x() > cards[3]->x());
        app().start("queue=T");
        app().type(Qt::Key_Left);
        QCOMPARE(app().facts("x"), "x=3");
        QVERIFY(app().part<FiguresPanel>().x() < app().part<BoardView>().x());
    }
};

REGISTER_SUITE(LanguageTest)

} // namespace stackwell

#include "language_test.moc"
