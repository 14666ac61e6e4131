#include "device_thread.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QDir>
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
    const QDir folder(QCoreApplication::applicationDirPath() + QStringLiteral("/" STACKWELL_PLUGINS_FROM_PROGRAM));
    return qobject_cast<DeviceDrivers*>(QPluginLoader(folder.filePath(QStringLiteral("devices"))).instance());
}

} // namespace stackwell
