#include "pad_input.h"

#include "command.h"
#include "events.h"
#include "pad_navigation.h"
#include "recording.h"

#include <optional>

namespace stackwell {

namespace {

// Buttons that are still being hammered when a game ends must not dismiss its results.
constexpr Duration kIgnoredAfterGame = 1300ms;
constexpr Duration kIgnoredAfterStrayPress = 400ms;

} // namespace

PadInput::PadInput(GameModel& model, const Preferences& preferences, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_preferences(preferences)
{
    connect(&model, &GameModel::phaseChanged, this, [this](GameModel::Phase phase) {
        if (!m_model.isRunning())
            m_held.clear();
        const bool endedByItself = phase == GameModel::Phase::Over && m_model.game().status() != Status::Stopped;
        m_ignoresUntil = endedByItself ? m_model.now().steady + kIgnoredAfterGame : Duration();
    });
    connect(&model, &GameModel::keysLetGo, this, [this] { m_held.clear(); });
}

bool PadInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != PadEvent::kType)
        return false;
    const auto& pad = static_cast<PadEvent&>(*event);
    if (pad.kind == PadEvent::Kind::Unplugged) {
        m_model.pause();
        emit useChanged(false);
    } else if (pad.kind == PadEvent::Kind::Release) {
        takeRelease(pad);
    } else if (listensTo(pad)) {
        emit useChanged(true);
        event->setAccepted(takePress(pad));
    }
    return event->isAccepted();
}

bool PadInput::listensTo(const PadEvent& event) const
{
    return m_pads == Pads::All || m_pads == (event.seat == Side::Left ? Pads::LeftPlayers : Pads::RightPlayers);
}

bool PadInput::takePress(const PadEvent& event)
{
    const std::optional<Command> command = m_preferences.padBindings().commandOf(event.button, m_context);
    const std::optional<Action> action = command ? actionOf(*command) : std::nullopt;
    if (const Duration now = m_model.now().steady; now < m_ignoresUntil && (action || stepOf(event.button))) {
        m_ignoresUntil = std::max(m_ignoresUntil, now + kIgnoredAfterStrayPress);
        return true;
    }
    if (!m_model.isRunning() && (!m_model.hasGame() || stepOf(event.button)))
        return false;
    if (action && m_model.isRunning()) {
        m_held.insert({event.pad, event.button}, *action);
        // Release first, so that the press acts even if another button for the same action is down.
        m_model.setKey(*action, KeyState::Released);
        m_model.setKey(*action, KeyState::Pressed);
    } else if (command && !action) {
        emit commandPressed(*command);
    }
    return true;
}

void PadInput::takeRelease(const PadEvent& event)
{
    if (!m_held.contains({event.pad, event.button}))
        return;
    const Action action = m_held.take({event.pad, event.button});
    if (std::find(m_held.cbegin(), m_held.cend(), action) == m_held.cend())
        m_model.setKey(action, KeyState::Released);
}

} // namespace stackwell
