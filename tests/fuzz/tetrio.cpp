#include "import_check.h"

void fuzz(const QByteArray& bytes)
{
    checkImport(QString::fromUtf8(bytes));
}
