#include "latin_shortcuts.h"

#include "key_events.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace stackwell {

LatinShortcuts::LatinShortcuts(QObject* parent)
    : QObject(parent)
{
    qApp->installEventFilter(this);
}

bool LatinShortcuts::eventFilter(QObject* watched, QEvent* event)
{
    // A press that reaches a window has matched no shortcut.
    if (event->type() != QEvent::KeyPress || !watched->isWindowType())
        return false;
    const auto& press = static_cast<QKeyEvent&>(*event);
    const bool isOtherScript = press.key() < Qt::Key_Escape && QChar::script(press.key()) > QChar::Script_Latin;
    const std::optional<PhysicalKey> key = physicalKeyOf(press);
    QWidget* target = QApplication::focusWidget();
    if (!isOtherScript || !press.modifiers().testFlag(Qt::ControlModifier) || !key || target == nullptr)
        return false;

    QKeyEvent latin(QEvent::KeyPress, key->usKey(), press.modifiers(), press.nativeScanCode(), press.nativeVirtualKey(),
                    press.nativeModifiers(), {}, press.isAutoRepeat());
    latin.setTimestamp(press.timestamp());
    QCoreApplication::sendEvent(target, &latin);
    return true;
}

} // namespace stackwell
