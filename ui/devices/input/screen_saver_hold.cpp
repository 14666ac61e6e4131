#include "screen_saver_hold.h"

#include "result.h"
#include "window_system.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QGuiApplication>

#include <chrono>
#include <utility>

namespace stackwell {

namespace {

/// Shorter than any desktop's time to blanking.
constexpr std::chrono::seconds kActivityCheckInterval(20);

QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    const QString service = u"org.freedesktop.ScreenSaver"_s;
    QDBusMessage call = QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}

} // namespace

ScreenSaverHold::ScreenSaverHold(QObject* parent)
    : QObject(parent)
    , m_check(this)
{
    connect(&m_check, &QTimer::timeout, this, &ScreenSaverHold::followActivity);
}

void ScreenSaverHold::noteActivity()
{
    m_wasActive = true;
    if (m_check.isActive())
        return;
    m_cookie = callScreenSaver(u"Inhibit"_s, {QGuiApplication::desktopFileName(), tr("Playing with a gamepad")});
    m_check.start(kActivityCheckInterval);
    followActivity();
}

void ScreenSaverHold::followActivity()
{
    // A plain window manager has no service to ask.
    if (std::exchange(m_wasActive, false))
        resetIdleTime();
    else
        release();
}

void ScreenSaverHold::release()
{
    m_check.stop();
    if (const std::optional<QDBusPendingReply<uint>> cookie = std::exchange(m_cookie, {}); cookie && cookie->isValid())
        callScreenSaver(u"UnInhibit"_s, {cookie->value()});
}

} // namespace stackwell
