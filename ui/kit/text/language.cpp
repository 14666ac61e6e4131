#include "language.h"

#include "preferences.h"

#include <QCoreApplication>
#include <QDir>
#include <QEvent>
#include <QGuiApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QMap>
#include <QWidget>

#include <algorithm>

namespace stackwell {

namespace {

constexpr QLatin1StringView kCatalogFolder(":/i18n");
constexpr QLatin1StringView kCatalogPrefix("stackwell_");

class LanguageWatcher : public QObject {
public:
    LanguageWatcher(QWidget* widget, std::function<void()> setTexts)
        : QObject(widget)
        , m_setTexts(std::move(setTexts))
    {
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::LanguageChange)
            m_setTexts();
        return false;
    }

private:
    std::function<void()> m_setTexts;
};

/// How well a catalogue serves that locale; 0 if not at all.
int fitOf(const QLocale& catalog, const QLocale& wanted)
{
    if (catalog.language() != wanted.language())
        return 0;
    // Outside Brazil, Portuguese is written as in Portugal.
    const bool isSameCountry = catalog.territory() == wanted.territory();
    const bool isNearer = catalog.script() == wanted.script() && catalog.territory() != QLocale::Brazil;
    return 1 + (isSameCountry ? 2 : 0) + (isNearer ? 1 : 0);
}

/// Returns the chosen language, or else the first of the system's, that has a catalogue. English has a catalogue too,
/// so it is not passed over for a later language.
QString catalogFor(const QString& chosen)
{
    const QStringList codes = Language::available();
    for (const QString& name : QStringList(chosen) + QLocale::system().uiLanguages()) {
        const auto fit = [wanted = QLocale(name)](const QString& code) { return fitOf(QLocale(code), wanted); };
        if (const auto best = std::ranges::max_element(codes, {}, fit); best != codes.end() && fit(*best) > 0)
            return *best;
    }
    return u"en"_s;
}

/// The texts of every catalogue have the digits 0 to 9, as the keyboard does, so the numbers beside them get those too.
void useWesternDigits()
{
    const QLocale usual;
    if (usual.zeroDigit() == u"0")
        return;
    QList<QLocale> others = QLocale::matchingLocales(usual.language(), QLocale::AnyScript, QLocale::AnyTerritory);
    others.removeIf([](const QLocale& other) { return other.zeroDigit() != u"0"; });
    QLocale::setDefault(others.value(0, QLocale(QLocale::English, QLocale::UnitedKingdom)));
}

} // namespace

Language::Language(const Preferences& preferences)
{
    useWesternDigits();
    const auto follow = [this, &preferences] { load(catalogFor(preferences.get(pref::kLanguage))); };
    preferences.onChange({pref::kLanguage}, this, follow);
    follow();
}

Language::~Language()
{
    QGuiApplication::setLayoutDirection(Qt::LayoutDirectionAuto);
}

QStringList Language::available()
{
    QStringList codes;
    for (const QFileInfo& file : QDir(kCatalogFolder).entryInfoList({kCatalogPrefix + u"*.qm"_s}))
        codes.append(file.baseName().sliced(kCatalogPrefix.size()));
    return codes;
}

QString Language::nativeName(const QString& code)
{
    // Qt would say "American English" and "español de España".
    const QMap<QString, QString> plainNames{{u"en"_s, u"English"_s},
                                            {u"es"_s, u"Español"_s},
                                            {u"pt_BR"_s, u"Português (Brasil)"_s},
                                            {u"pt_PT"_s, u"Português (Portugal)"_s},
                                            {u"id"_s, u"Bahasa Indonesia"_s}};
    const QString name = plainNames.value(code, QLocale(code).nativeLanguageName());
    return name.left(1).toUpper() + name.mid(1);
}

void Language::load(const QString& code)
{
    if (std::exchange(m_code, code) == code)
        return;
    QCoreApplication::removeTranslator(&m_own);
    QCoreApplication::removeTranslator(&m_qt);
    if (m_qt.load(u"qtbase_"_s + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qt);
    if (m_own.load(kCatalogPrefix + code, kCatalogFolder))
        QCoreApplication::installTranslator(&m_own);
    QGuiApplication::setLayoutDirection(QLocale(code).textDirection());
}

void keepTranslated(QWidget* widget, std::function<void()> setTexts)
{
    setTexts();
    new LanguageWatcher(widget, std::move(setTexts));
}

} // namespace stackwell
