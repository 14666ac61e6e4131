#pragma once

#include <QMetaObject>
#include <QObject>
#include <QString>
#include <QThread>
#include <Qt>

#include <functional>

namespace stackwell {

/// A thread for one device, so that neither loading its library nor waiting for it ever holds up a key or a frame.
class DeviceThread {
public:
    DeviceThread();
    /// Waits for what was posted, and deletes the children of context() on their own thread.
    ~DeviceThread();
    Q_DISABLE_COPY_MOVE(DeviceThread)

    /// Starts the thread. Work that was posted earlier does not run until then.
    void start() { m_thread.start(); }
    bool isStarted() const { return m_thread.isRunning(); }
    void post(std::function<void()> work) const
    {
        QMetaObject::invokeMethod(m_context, std::move(work), Qt::QueuedConnection);
    }
    /// The parent for objects that are made on the thread.
    QObject* context() const { return m_context; }

private:
    QThread m_thread;
    QObject* m_context;
};

/// Loads one of the game's plug-ins, and returns its object as a child of `parent`. Returns null if the plug-in was not
/// built, or the library that it needs is not installed.
QObject* loadPlugin(const QString& name, QObject* parent);

} // namespace stackwell
