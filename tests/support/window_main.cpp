#include "suite.h"

#include <QApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("STACKWELL_TEST_PLATFORM", "offscreen").toUtf8());
    // The tests must not reach the desktop of whoever runs them.
    qputenv("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    // A test cannot close the system's own file dialog.
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    return stackwell::runSuite(QCoreApplication::arguments());
}
