#include "suite.h"

#include <QLocale>
#include <QMap>
#include <QStandardPaths>
#include <QTest>

namespace stackwell {

namespace {

QMap<QString, SuiteFactory>& suites()
{
    static QMap<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* className, const SuiteFactory& create) noexcept
{
    suites().insert(QString(className).toLower(), create);
    return true;
}

int runSuite(QStringList arguments)
{
    const SuiteFactory create = suites().value(arguments.value(1).remove('_'));
    if (!create) {
        qCritical("Name a suite: %s", qPrintable(suites().keys().join(' ')));
        return 2;
    }
    QLocale::setDefault(QLocale("en_US"));
    QStandardPaths::setTestModeEnabled(true);
    arguments.removeAt(1);
    return QTest::qExec(create().get(), arguments);
}

} // namespace stackwell
