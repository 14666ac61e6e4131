#pragma once

#include <QHostAddress>
#include <QList>
#include <QNetworkAddressEntry>

namespace stackwell {

/// Of the interfaces that are up, other than loopback.
QList<QNetworkAddressEntry> ownAddressEntries();
/// Whether the Internet cannot reach it. This includes the range that providers share among their customers.
bool isPrivateAddress(const QHostAddress& address);

} // namespace stackwell
