#pragma once

#include "command.h"
#include "game_model.h"
#include "keyboard_input.h"

#include <QObject>

class QWidget;

namespace stackwell {

/// Turns the bound keys that are not moves, such as Full Screen, into commands wherever no game takes them.
class CommandKeys : public QObject {
    Q_OBJECT

public:
    /// Takes the keys that reach `window`.
    CommandKeys(const Clock& clock, Preferences& preferences, QWidget* window);

signals:
    void commandPressed(stackwell::Command command);

private:
    GameModel m_noGame; ///< KeyboardInput lets moves pass while its model has no running game.
    KeyboardInput m_keyboard;
};

} // namespace stackwell
