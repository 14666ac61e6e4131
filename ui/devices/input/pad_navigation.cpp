#include "pad_navigation.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QAbstractSpinBox>
#include <QComboBox>
#include <QCoreApplication>
#include <QEvent>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QSlider>
#include <QTabBar>
#include <Qt>

namespace stackwell {

namespace {

void sendKey(QWidget& widget, Qt::Key key)
{
    // The press may close or delete the widget.
    const QPointer<QWidget> target(&widget);
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        QKeyEvent event(type, key, Qt::NoModifier);
        if (!target.isNull())
            QCoreApplication::sendEvent(target, &event);
    }
}

template<typename... Kinds>
bool isOneOf(const QWidget& widget)
{
    return (... || (qobject_cast<const Kinds*>(&widget) != nullptr));
}

void chooseIn(QWidget& focused)
{
    if (auto* button = qobject_cast<QAbstractButton*>(&focused))
        button->click();
    else
        sendKey(focused,
                isOneOf<QAbstractItemView, QMenu, QLineEdit, QAbstractSpinBox, QTabBar>(focused) ? Qt::Key_Return
                                                                                                 : Qt::Key_Space);
}

} // namespace

std::optional<PadStep> stepOf(PadButton button)
{
    switch (button) {
    case PadButton::Up:
    case PadButton::LeftStickUp:
        return PadStep::Up;
    case PadButton::Down:
    case PadButton::LeftStickDown:
        return PadStep::Down;
    case PadButton::Left:
    case PadButton::LeftStickLeft:
        return PadStep::Left;
    case PadButton::Right:
    case PadButton::LeftStickRight:
        return PadStep::Right;
    case PadButton::A:
        return PadStep::Choose;
    case PadButton::B:
        return PadStep::Back;
    case PadButton::LeftShoulder:
        return PadStep::Previous;
    case PadButton::RightShoulder:
        return PadStep::Next;
    default:
        return std::nullopt;
    }
}

void navigate(QWidget& focused, PadStep step)
{
    // In a form, up and down go from field to field, and left and right change a value.
    const bool holdsNumber = isOneOf<QComboBox, QAbstractSpinBox, QSlider>(focused);
    const bool isField = holdsNumber || isOneOf<QLineEdit, QTabBar>(focused);
    const bool countsDownward = isOneOf<QComboBox>(focused);
    switch (step) {
    case PadStep::Up:
        return sendKey(focused, isField ? Qt::Key_Backtab : Qt::Key_Up);
    case PadStep::Down:
        return sendKey(focused, isField ? Qt::Key_Tab : Qt::Key_Down);
    case PadStep::Left:
    case PadStep::Right:
        if (!holdsNumber)
            return sendKey(focused, step == PadStep::Left ? Qt::Key_Left : Qt::Key_Right);
        return sendKey(focused,
                       ((step == PadStep::Right) != focused.isRightToLeft()) == countsDownward ? Qt::Key_Down
                                                                                               : Qt::Key_Up);
    case PadStep::Choose:
        return chooseIn(focused);
    case PadStep::Back:
        return sendKey(focused, Qt::Key_Escape);
    case PadStep::Previous:
        return sendKey(focused, Qt::Key_Backtab);
    case PadStep::Next:
        return sendKey(focused, Qt::Key_Tab);
    }
}

} // namespace stackwell
