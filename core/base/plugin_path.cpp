#include "plugin_path.h"

#include <QCoreApplication>

namespace stackwell {

QString pluginPath(const QString& name)
{
    return QCoreApplication::applicationDirPath() + QStringLiteral("/" STACKWELL_PLUGINS_FROM_PROGRAM "/") + name;
}

} // namespace stackwell
