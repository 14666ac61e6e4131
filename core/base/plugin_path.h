#pragma once

#include <QString>

namespace stackwell {

/// For QPluginLoader. Plug-ins lie at the same place beside the programs in the build folder and when installed.
QString pluginPath(const QString& name);

} // namespace stackwell
