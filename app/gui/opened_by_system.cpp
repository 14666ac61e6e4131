#include "opened_by_system.h"

#include <QCoreApplication>
#include <QFileOpenEvent>

namespace stackwell {

OpenedBySystem::OpenedBySystem(QObject* parent)
    : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenedBySystem::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::FileOpen)
        return false;
    const QUrl url = static_cast<QFileOpenEvent*>(event)->url();
    url.isLocalFile() ? emit opened({url.toLocalFile()}, {}) : emit opened({}, url.toString());
    return true;
}

} // namespace stackwell
