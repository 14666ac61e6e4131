#include "network.h"

#include "plugin_path.h"

#include <QCoreApplication>
#include <QPluginLoader>

namespace stackwell {

Result<std::unique_ptr<Network>> openNetwork(Network::Reach reach)
{
    QPluginLoader loader(pluginPath(u"network"_s));
    auto* plugin = qobject_cast<NetworkPlugin*>(loader.instance());
    if (plugin == nullptr)
        return Error{QCoreApplication::translate("Network", "The part of Stackwell for network play is missing: %1")
                         .arg(loader.errorString())};
    if (std::unique_ptr<Network> network = plugin->makeNetwork(reach))
        return network;
    return Error{QCoreApplication::translate("Network", "Network play needs OpenSSL, which was not found.")};
}

} // namespace stackwell
