#include "commands.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    stackwell::describeProgram(QStringLiteral("stackwell-cli"));
    return stackwell::runCommand(QCoreApplication::arguments()).report();
}
