#include "key_button.h"

#include "arrow_focus.h"
#include "key_events.h"
#include "lettering.h"
#include "physical_key.h"

#include <QKeyCombination>
#include <QKeyEvent>
#include <QKeySequence>
#include <QSizePolicy>
#include <QStyleOptionButton>
#include <QStylePainter>

#include <optional>

namespace stackwell {

KeyButton::KeyButton(InputDevice device, QWidget* parent)
    : QPushButton(parent)
    , m_device(device)
{
    setCheckable(true);
    setAutoDefault(false);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &KeyButton::toggled, this, [this](bool isWaiting) {
        m_isModifierDown = false;
        if (isWaiting)
            setFocus();
        showText();
    });
}

void KeyButton::setKeyLabel(const QString& label)
{
    m_label = label;
    setAccessibleDescription(label);
    showText();
}

bool KeyButton::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == PadEvent::kType)
        return takePadEvent(static_cast<PadEvent&>(*event));
    if (type == QEvent::FocusOut)
        setChecked(false);
    if (type != QEvent::KeyPress && type != QEvent::KeyRelease && type != QEvent::ShortcutOverride)
        return QPushButton::event(event);

    const auto& key = static_cast<QKeyEvent&>(*event);
    const bool isPress = type == QEvent::KeyPress && !key.isAutoRepeat();
    if (isChecked() && m_device == InputDevice::Pad) {
        setChecked(!isPress);
    } else if (isChecked()) {
        if (isPress)
            takePress(key);
        else if (type == QEvent::KeyRelease && m_isModifierDown)
            choose(key);
    } else if (isPress && (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace)) {
        emit removalAsked();
    } else if (isPress && (key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter)) {
        click();
    } else if (type != QEvent::KeyPress || !moveFocusByArrow(*this, key)) {
        return QPushButton::event(event);
    }
    event->accept();
    return true;
}

/// If the button is waiting for a keyboard key, a gamepad press cancels the wait.
bool KeyButton::takePadEvent(PadEvent& event)
{
    if (!isChecked() || event.kind != PadEvent::Kind::Press)
        return false;
    setChecked(false);
    if (m_device == InputDevice::Pad)
        emit padButtonChosen(event.button);
    event.accept();
    return true;
}

void KeyButton::takePress(const QKeyEvent& press)
{
    // Ctrl, Alt and Meta are chosen only when they are released, because they may be the start of a chord.
    m_isModifierDown = chordModifierOf(static_cast<Qt::Key>(press.key())) != Qt::NoModifier;
    if (m_isModifierDown)
        return;
    if (const Qt::KeyboardModifiers chord = chordModifiersOf(press))
        emit chordTried(QKeyCombination(chord, static_cast<Qt::Key>(press.key())));
    else if (press.key() == Qt::Key_Escape && !m_takesEscape)
        setChecked(false);
    else
        choose(press);
}

void KeyButton::choose(const QKeyEvent& event)
{
    if (const std::optional<PhysicalKey> key = physicalKeyOf(event)) {
        setChecked(false);
        emit keyChosen(*key, event);
    }
}

void KeyButton::paintEvent(QPaintEvent* /*event*/)
{
    QStyleOptionButton option;
    initStyleOption(&option);
    const QString label = std::exchange(option.text, {}).replace(u"&&"_s, u"&"_s);
    QStylePainter painter(this);
    painter.drawControl(QStyle::CE_PushButton, option);
    painter.setPen(palette().buttonText().color());
    drawFitted(painter, rect().adjusted(2, 0, -2, 0), Qt::AlignHCenter, label);
}

void KeyButton::showText()
{
    if (isChecked())
        setText(m_device == InputDevice::Pad ? tr("Press…") : tr("Press a key…"));
    else
        setText(m_label.isEmpty() ? u"+"_s : QString(m_label).replace(u'&', u"&&"_s));
    setFlat(m_label.isEmpty() && !isChecked());
}

} // namespace stackwell
