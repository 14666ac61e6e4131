#pragma once

#include "device_drivers.h"

#include <QMetaObject>
#include <QObject>
#include <QThread>

#include <functional>
#include <memory>

namespace stackwell {

/// A thread for one device, so that neither loading its library nor waiting for it ever holds up a key or a frame.
class DeviceThread {
public:
    /// Takes the object that works the device, which from now on only posted work may touch.
    explicit DeviceThread(QObject* worker);
    /// Has the worker deleted on its thread. If the device hangs, the thread is left behind so that the program can
    /// end.
    ~DeviceThread();
    Q_DISABLE_COPY_MOVE(DeviceThread)

    /// Starts the thread. Work that was posted earlier does not run until then.
    void start() { m_thread->start(); }
    bool isStarted() const { return m_thread->isRunning(); }
    /// The work may outlive the caller, so it must refer to nothing but the worker.
    void post(std::function<void()> work) const
    {
        QMetaObject::invokeMethod(m_worker, std::move(work), Qt::QueuedConnection);
    }

private:
    QThread* m_thread;
    QObject* m_worker;
};

/// Returns null if the plug-in was not built, or SDL2 is not installed.
DeviceDrivers* loadDeviceDrivers();

} // namespace stackwell
