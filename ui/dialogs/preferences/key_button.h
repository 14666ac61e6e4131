#pragma once

#include "pad_event.h"
#include "player_input.h"

#include <QPushButton>

class QEvent;
class QKeyEvent;
class QKeySequence;

namespace stackwell {

class PhysicalKey;

/// One place for a key. Pressed, it waits for the next key, whichever that is.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(InputDevice device = InputDevice::Keyboard, QWidget* parent = nullptr);

    /// Empty for a free place.
    void setKeyLabel(const QString& label);
    /// Without this, Esc cancels.
    void setTakesEscape(bool takes) { m_takesEscape = takes; }

signals:
    void keyChosen(const stackwell::PhysicalKey& key, const QKeyEvent& press);
    void padButtonChosen(stackwell::PadButton button);
    void chordTried(const QKeySequence& chord);
    void removalAsked();

protected:
    bool event(QEvent* event) override;

private:
    bool takePadEvent(PadEvent& event);
    void takePress(const QKeyEvent& press);
    void choose(const QKeyEvent& event);
    void showText();

    InputDevice m_device;
    QString m_label;
    bool m_takesEscape = false;
    bool m_isModifierDown = false;
};

} // namespace stackwell
