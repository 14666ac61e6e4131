#pragma once

#include "network.h"

#include <QObject>
#include <QSemaphore>
#include <QThread>

namespace stackwell {

/// Has the router pass a TCP port on, by UPnP. The library's calls block, so they run on a thread of their own.
class PortMapper : public QObject, public NetworkTask {
    Q_OBJECT

public:
    PortMapper(Port port, std::function<void(const PortMapping&)> report);
    /// Waits until the router has closed the port again.
    ~PortMapper() override;

private:
    void keepMapped(Port port);
    void reportLater(const PortMapping& mapping);

    std::function<void(const PortMapping&)> m_report;
    QSemaphore m_stop;
    std::unique_ptr<QThread> m_thread;
};

} // namespace stackwell
