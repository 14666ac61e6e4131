#pragma once

#include "game_model.h"
#include "key_bindings.h"
#include "keyboard_input.h"
#include "pad_input.h"
#include "preferences.h"

#include <QObject>
#include <QWidget>

#include <cstdint>
#include <optional>

namespace stackwell {

enum class InputDevice : std::uint8_t { Keyboard, Pad };

/// One player's keyboard and gamepads, for one GameModel.
class PlayerInput : public QObject {
    Q_OBJECT

public:
    /// Also calls watch() on `parent`.
    PlayerInput(GameModel& model, Preferences& preferences, QWidget* parent);

    /// Takes the keys and buttons that reach the widget, and pauses the game when it loses the focus.
    void watch(QWidget* widget);
    void setContext(KeyContext context);
    /// For a match: uses `keys` instead of the player's usual bindings, and listens only to `pads`.
    void seat(const std::optional<KeyBindings>& keys, PadInput::Pads pads);

signals:
    /// Emitted for the commands that are not moves in the game.
    void commandPressed(stackwell::Command command);
    void deviceUsed(stackwell::InputDevice device);

private:
    KeyboardInput* m_keyboard;
    PadInput* m_pads;
};

} // namespace stackwell
