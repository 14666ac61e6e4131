#include "device_thread.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>
#include <QStringLiteral>

namespace stackwell {

DeviceThread::DeviceThread()
    : m_context(new QObject)
{
    m_context->moveToThread(&m_thread);
}

DeviceThread::~DeviceThread()
{
    if (!isStarted()) {
        delete m_context;
        return;
    }
    QObject::connect(&m_thread, &QThread::finished, m_context, &QObject::deleteLater);
    post([this] { m_thread.quit(); });
    m_thread.wait();
}

QObject* loadPlugin(const QString& name, QObject* parent)
{
    const QDir folder(QCoreApplication::applicationDirPath() + QStringLiteral("/" STACKWELL_PLUGINS_FROM_PROGRAM));
    QObject* plugin = QPluginLoader(folder.filePath(name)).instance();
    if (plugin != nullptr)
        plugin->setParent(parent);
    return plugin;
}

} // namespace stackwell
