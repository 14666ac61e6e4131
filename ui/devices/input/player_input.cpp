#include "player_input.h"

namespace stackwell {

PlayerInput::PlayerInput(GameModel& model, Preferences& preferences, QWidget* parent)
    : QObject(parent)
    , m_keyboard(new KeyboardInput(model, preferences, this))
    , m_pads(new PadInput(model, preferences, this))
{
    connect(m_keyboard, &KeyboardInput::commandPressed, this, &PlayerInput::commandPressed);
    connect(m_pads, &PadInput::commandPressed, this, &PlayerInput::commandPressed);
    connect(m_keyboard, &KeyboardInput::used, this, [this] { emit deviceUsed(InputDevice::Keyboard); });
    connect(m_pads, &PadInput::useChanged, this,
            [this](bool isInUse) { emit deviceUsed(isInUse ? InputDevice::Pad : InputDevice::Keyboard); });
    watch(parent);
}

void PlayerInput::watch(QWidget* widget)
{
    m_keyboard->watch(widget);
    m_pads->watch(widget);
}

void PlayerInput::setContext(KeyContext context)
{
    m_keyboard->setContext(context);
    m_pads->setContext(context);
}

void PlayerInput::seat(const std::optional<KeyBindings>& keys, PadInput::Pads pads)
{
    m_keyboard->useBindings(keys);
    m_pads->listenTo(pads);
}

} // namespace stackwell
