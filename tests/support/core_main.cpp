#include "suite.h"

#include <QCoreApplication>

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    return stackwell::runSuite(QCoreApplication::arguments());
}
