#pragma once

#include "pad_event.h"
#include "player_input.h"

#include <QPushButton>

class QEvent;
class QKeyEvent;
class QKeySequence;

namespace stackwell {

class PhysicalKey;

/// A button for one key binding. When clicked, it waits for the next key and reports it.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    explicit KeyButton(InputDevice device = InputDevice::Keyboard, QWidget* parent = nullptr);

    /// An empty label means that no key is bound.
    void setKeyLabel(const QString& label);
    /// Lets Esc be chosen as the key. Otherwise Esc cancels the wait.
    void setTakesEscape(bool takes) { m_takesEscape = takes; }

signals:
    void keyChosen(const stackwell::PhysicalKey& key, const QKeyEvent& press);
    void padButtonChosen(stackwell::PadButton button);
    void chordTried(const QKeySequence& chord);
    void removalAsked();

protected:
    bool event(QEvent* event) override;
    /// The columns have one width, so a long name shrinks to fit.
    void paintEvent(QPaintEvent* event) override;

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
