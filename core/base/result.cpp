#include "result.h"

#include <QCoreApplication>
#include <QDir>

namespace stackwell {

QString Error::message() const
{
    const QString place = QDir::toNativeSeparators(file);
    if (file.isEmpty())
        return line > 0 ? QCoreApplication::translate("Error", "line %1: %2").arg(QString::number(line), cause) : cause;
    if (line > 0)
        return QCoreApplication::translate("Error", "%1, line %2: %3").arg(place, QString::number(line), cause);
    return place + QStringLiteral(": ") + cause;
}

} // namespace stackwell
