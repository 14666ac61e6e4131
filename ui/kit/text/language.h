#pragma once

#include <QObject>
#include <QTranslator>

#include <functional>
class QWidget;

namespace stackwell {

class Preferences;

/// Keeps the application in the language that the preferences ask for, or else the system's.
class Language : public QObject {
    Q_OBJECT

public:
    explicit Language(const Preferences& preferences);
    ~Language() override;

    /// The codes of the catalogues that are built in, such as "de" or "pt_BR".
    static QStringList available();
    /// Returns the language's name in that language.
    static QString nativeName(const QString& code);

private:
    void load(const QString& code);

    QTranslator m_own;
    QTranslator m_qt;
    QString m_code;
};

/// Calls `setTexts` now, and again whenever the language changes.
void keepTranslated(QWidget* widget, std::function<void()> setTexts);

} // namespace stackwell
