#include "import_check.h"

void fuzz(const QByteArray& bytes)
{
    checkImport(QString::fromUtf8(bytes));
    // Few mutations of a whole file would get through the packing and reach the moves.
    checkImport(QString(R"({"c": {"v": 3, "seed": "a", "m": %1, "softDropId": %2}, "d": "%3"})")
                    .arg(bytes.size() % 8 * 65'536 + 1)
                    .arg(bytes.size() % 5)
                    .arg(QString::fromLatin1(bytes.toBase64())));
}
