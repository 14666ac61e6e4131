#include "addresses.h"

#include <QNetworkInterface>

#include <algorithm>

namespace stackwell {

QList<QNetworkAddressEntry> ownAddressEntries()
{
    QList<QNetworkInterface> adapters = QNetworkInterface::allInterfaces();
    // Those of containers and virtual machines are the least likely to be wanted.
    std::stable_partition(adapters.begin(), adapters.end(), [](const QNetworkInterface& adapter) {
        return adapter.type() == QNetworkInterface::Wifi || adapter.type() == QNetworkInterface::Ethernet;
    });
    QList<QNetworkAddressEntry> entries;
    for (const QNetworkInterface& adapter : std::as_const(adapters)) {
        if (adapter.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)
            && !adapter.flags().testFlag(QNetworkInterface::IsLoopBack))
            entries += adapter.addressEntries();
    }
    return entries;
}

bool isPrivateAddress(const QHostAddress& address)
{
    const auto isIn = [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(QString::fromLatin1(subnet)));
    };
    return address.isLoopback() || address.isLinkLocal() || address.isUniqueLocalUnicast()
        || std::ranges::any_of(std::array{"10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "100.64.0.0/10"}, isIn);
}

} // namespace stackwell
