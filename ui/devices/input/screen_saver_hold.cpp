#include "screen_saver_hold.h"

#include "result.h"
#include "window_system.h"

#include <QGuiApplication>

#include <chrono>
#include <utility>

#ifdef STACKWELL_HAS_DBUS
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusPendingReply>
#endif

namespace stackwell {

namespace {

/// Shorter than any desktop's time to blanking.
constexpr std::chrono::seconds kActivityCheckInterval(20);

#ifdef STACKWELL_HAS_DBUS
QDBusPendingCall callScreenSaver(const QString& method, const QVariantList& arguments)
{
    const QString service = u"org.freedesktop.ScreenSaver"_s;
    QDBusMessage call = QDBusMessage::createMethodCall(service, u"/org/freedesktop/ScreenSaver"_s, service, method);
    call.setArguments(arguments);
    return QDBusConnection::sessionBus().asyncCall(call);
}
#endif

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
#ifdef STACKWELL_HAS_DBUS
    m_inhibition = QDBusPendingReply<uint>(
        callScreenSaver(u"Inhibit"_s, {QGuiApplication::desktopFileName(), tr("Playing with a gamepad")}));
#endif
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
#ifdef STACKWELL_HAS_DBUS
    if (const auto* cookie = std::any_cast<QDBusPendingReply<uint>>(&m_inhibition);
        cookie != nullptr && cookie->isValid())
        callScreenSaver(u"UnInhibit"_s, {cookie->value()});
#endif
    m_inhibition.reset();
}

} // namespace stackwell
