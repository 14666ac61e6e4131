#include "port_mapper.h"

#include "addresses.h"

#include <QScopeGuard>

#include <array>

#ifdef STACKWELL_HAS_UPNP
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>
#endif

namespace stackwell {

PortMapper::PortMapper(Port port, std::function<void(const PortMapping&)> report)
    : m_report(std::move(report))
    , m_thread(QThread::create([this, port] { keepMapped(port); }))
{
    m_thread->start();
}

PortMapper::~PortMapper()
{
    m_stop.release();
    m_thread->wait();
}

void PortMapper::reportLater(const PortMapping& mapping)
{
    QMetaObject::invokeMethod(
        this, [this, mapping] { m_report(mapping); }, Qt::QueuedConnection);
}

#ifdef STACKWELL_HAS_UPNP

void PortMapper::keepMapped(Port port)
{
    constexpr int kSearchTimeMs = 2000;
    constexpr unsigned char kSearchHops = 2;
    constexpr int kOnlyPermanentLeasesError = 725;
    // With a lease, the port closes by itself even if the program is killed.
    constexpr const char* kLeaseSeconds = "1200";
    constexpr int kRenewalPeriodMs = 500'000;

    // All kinds are asked for at once, or each would wait its own time.
    constexpr std::array<const char*, 3> kKinds{"urn:schemas-upnp-org:device:InternetGatewayDevice:1",
                                                "urn:schemas-upnp-org:service:WANIPConnection:1", nullptr};
    UPNPDev* devices = upnpDiscoverDevices(kKinds.data(), kSearchTimeMs, nullptr, nullptr, UPNP_LOCAL_PORT_ANY, 0,
                                           kSearchHops, nullptr, 1);
    UPNPUrls urls{};
    IGDdatas router{};
    const auto release = qScopeGuard([&] {
        FreeUPNPUrls(&urls);
        freeUPNPDevlist(devices);
    });
    std::array<char, 64> inner{};
    std::array<char, 64> outer{};
#if MINIUPNPC_API_VERSION >= 18
    UPNP_GetValidIGD(devices, &urls, &router, inner.data(), inner.size(), nullptr, 0);
#else
    UPNP_GetValidIGD(devices, &urls, &router, inner.data(), inner.size());
#endif
    const char* service = router.first.servicetype;
    if (urls.controlURL == nullptr || UPNP_GetExternalIPAddress(urls.controlURL, service, outer.data()) != 0)
        return reportLater({PortMapping::State::NoRouter});
    // Some routers give no address at all rather than a private one.
    const QHostAddress address(QString::fromLatin1(outer.data()));
    if (address.isNull() || address == QHostAddress::AnyIPv4 || isPrivateAddress(address))
        return reportLater({PortMapping::State::BehindAnotherRouter});

    const QByteArray number = QByteArray::number(static_cast<int>(port));
    const auto map = [&](const char* lease) {
        return UPNP_AddPortMapping(urls.controlURL, service, number.constData(), number.constData(), inner.data(),
                                   "Stackwell", "TCP", nullptr, lease);
    };
    do {
        if (const int error = map(kLeaseSeconds); (error == kOnlyPermanentLeasesError ? map("0") : error) != 0)
            return reportLater({PortMapping::State::Refused});
        reportLater({PortMapping::State::Open, address.toString()});
    } while (!m_stop.tryAcquire(1, kRenewalPeriodMs));
    UPNP_DeletePortMapping(urls.controlURL, service, number.constData(), "TCP", nullptr);
}

#else

void PortMapper::keepMapped(Port /*port*/)
{
    reportLater({PortMapping::State::NotBuiltIn});
}

#endif

} // namespace stackwell
