#include "device_thread.h"

#include "plugin_path.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QPluginLoader>

#include <chrono>

namespace stackwell {

namespace {

constexpr std::chrono::seconds kLongestWaitForDevice(2);

} // namespace

DeviceThread::DeviceThread(QObject* worker)
    : m_thread(new QThread)
    , m_worker(worker)
{
    worker->moveToThread(m_thread);
}

DeviceThread::~DeviceThread()
{
    if (isStarted()) {
        QObject::connect(m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
        m_thread->quit();
    } else {
        delete m_worker;
    }
    if (m_thread->wait(QDeadlineTimer(kLongestWaitForDevice)))
        delete m_thread;
}

DeviceDrivers* loadDeviceDrivers()
{
    return qobject_cast<DeviceDrivers*>(QPluginLoader(pluginPath(QStringLiteral("devices"))).instance());
}

} // namespace stackwell
