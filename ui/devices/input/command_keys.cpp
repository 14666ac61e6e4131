#include "command_keys.h"

#include <QWidget>

namespace stackwell {

CommandKeys::CommandKeys(const Clock& clock, Preferences& preferences, QWidget* window)
    : QObject(window)
    , m_noGame(clock)
    , m_keyboard(m_noGame, preferences)
{
    m_keyboard.watch(window);
    connect(&m_keyboard, &KeyboardInput::commandPressed, this, &CommandKeys::commandPressed);
}

} // namespace stackwell
