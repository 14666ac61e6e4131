#include "commands.h"

#include <QCoreApplication>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

int main(int argc, char** argv)
{
#ifdef Q_OS_WIN
    // The same bytes as elsewhere: UTF-8, and no line ends added or taken away.
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr})
        _setmode(_fileno(stream), _O_BINARY);
#endif
    const QCoreApplication application(argc, argv);
    stackwell::describeProgram(QStringLiteral("stackwell-cli"));
    return stackwell::runCommand(QCoreApplication::arguments()).report();
}
