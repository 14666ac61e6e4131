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

/// Returns the chosen language, or else the first of the system's, that has a catalogue. English has a catalogue too,
/// so it is not passed over for a later language.
QString catalogFor(const QString& chosen)
{
    const QStringList codes = Language::available();
    for (QString wanted : QStringList(chosen) + QLocale::system().uiLanguages()) {
        for (wanted.replace(u'-', u'_'); !wanted.isEmpty(); wanted.truncate(wanted.lastIndexOf(u'_'))) {
            for (const QString& code : codes) {
                // Where a language has one catalogue, it serves every country.
                if (code.compare(wanted, Qt::CaseInsensitive) == 0
                    || code.startsWith(wanted + u'_', Qt::CaseInsensitive))
                    return code;
            }
        }
    }
    return u"en"_s;
}

} // namespace

Language::Language(const Preferences& preferences)
{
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
    const QMap<QString, QString> plainNames{
        {u"en"_s, u"English"_s}, {u"es"_s, u"Español"_s}, {u"pt_BR"_s, u"Português (Brasil)"_s}};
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
