#include "accessibility.h"
#include "result.h"

#include <QAccessible>
#include <QApplication>
#include <QTimer>

#include <utility>

#if QT_VERSION < QT_VERSION_CHECK(6, 8, 0) && defined(STACKWELL_HAS_DBUS)
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusObjectPath>
#include <QDBusVariant>
#endif

namespace stackwell {

namespace {

#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)

void speak(QWidget& window, const QString& text)
{
    QAccessibleAnnouncementEvent event(&window, text);
    QAccessible::updateAccessibility(&event);
}

#elif defined(STACKWELL_HAS_DBUS)

/// This Qt leaves the text out of that signal, so it is sent here, on Qt's connection and under the control's name
/// there.
void signalNewDescription(QAccessibleInterface* control, const QString& text)
{
    const QDBusConnection bus(u"a11y"_s);
    if (!bus.isConnected() || control == nullptr)
        return;
    const QString folder = u"/org/a11y/atspi/accessible/"_s;
    QDBusArgument application;
    application.beginStructure();
    application << bus.baseService() << QDBusObjectPath(folder + u"root"_s);
    application.endStructure();
    QDBusMessage signal = QDBusMessage::createSignal(folder + QString::number(QAccessible::uniqueId(control)),
                                                     u"org.a11y.atspi.Event.Object"_s, u"PropertyChange"_s);
    signal << u"accessible-description"_s << 0 << 0 << QVariant::fromValue(QDBusVariant(text))
           << QVariant::fromValue(application);
    bus.send(signal);
}

/// Orca reads out a new description of whatever it takes to have the focus, and ignores all others. Until the focus has
/// first moved, that is the window.
void speak(QWidget& window, const QString& text)
{
    signalNewDescription(QAccessible::queryAccessibleInterface(&window), text);
    QAccessibleInterface* control = QAccessible::queryAccessibleInterface(QApplication::focusWidget());
    if (control == nullptr || control->object() == &window)
        return;
    signalNewDescription(control, text);
    if (control->focusChild() != control)
        signalNewDescription(control->focusChild(), text);
}

#else

/// On Windows, Qt turns a new value that is a text into a notification.
void speak(QWidget& window, const QString& text)
{
    QAccessibleValueChangeEvent event(&window, text);
    QAccessible::updateAccessibility(&event);
}

#endif

} // namespace

Announcer::Announcer(QWidget& window)
    : QObject(&window)
{
    connect(this, &Announcer::announced, this, [&window](const QString& text) {
        if (QAccessible::isActive())
            speak(window, text);
    });
    connect(this, &Announcer::focusPassed, this, [](QWidget* control) {
        QAccessibleEvent event(control, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    });
}

Announcer& Announcer::of(const QWidget& widget)
{
    auto* found = widget.window()->findChild<Announcer*>(QString(), Qt::FindDirectChildrenOnly);
    return found != nullptr ? *found : *new Announcer(*widget.window());
}

void Announcer::add(const QString& text)
{
    if (m_texts.isEmpty())
        QTimer::singleShot(0, this, [this] { emit announced(std::exchange(m_texts, {}).join(u'\n')); });
    m_texts.append(text);
}

void announce(const QWidget& source, const QString& text)
{
    if (source.isVisible() && !text.isEmpty())
        Announcer::of(source).add(text);
}

void passFocusTo(QWidget& control)
{
    control.setFocus();
    QTimer::singleShot(0, &control, [] {
        if (QWidget* focused = QApplication::focusWidget())
            emit Announcer::of(*focused).focusPassed(focused);
    });
}

} // namespace stackwell
