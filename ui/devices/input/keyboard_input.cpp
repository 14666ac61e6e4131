#include "keyboard_input.h"

#include "key_events.h"
#include "key_labels.h"
#include "preferences.h"

#include <QKeyEvent>
#include <QWidget>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kRepeatPairGap = 5ms;
/// No desktop begins to repeat a key this soon, so the release of a quicker tap is certainly real.
constexpr std::chrono::milliseconds kShortestRepeatDelay = 80ms;

Qt::KeyboardModifiers boundModifiers(const KeyBindings& bindings)
{
    Qt::KeyboardModifiers modifiers;
    for (const Command command : bindableCommands()) {
        for (const PhysicalKey& key : bindings.keysOf(command))
            modifiers |= chordModifierOf(key.usKey());
    }
    return modifiers;
}

} // namespace

KeyboardInput::KeyboardInput(GameModel& model, Preferences& preferences, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_preferences(preferences)
    , m_doubt(this)
{
    // The timer is not single-shot, so that isActive() is still true in its own slot.
    m_doubt.setTimerType(Qt::PreciseTimer);
    m_doubt.setInterval(kRepeatPairGap);
    connect(&m_doubt, &QTimer::timeout, this, [this] { settleDoubt(KeyState::Released); });
    // The model releases every key when it stops, and the real releases may never arrive here, so forget the held keys.
    connect(&m_model, &GameModel::phaseChanged, this, [this] {
        if (!m_model.isRunning())
            m_held.clear();
    });
    connect(&m_model, &GameModel::keysLetGo, this, [this] { m_held.clear(); });
}

void KeyboardInput::watch(QWidget* widget)
{
    widget->installEventFilter(this);
}

bool KeyboardInput::eventFilter(QObject* /*watched*/, QEvent* event)
{
    bool isTaken = false;
    switch (event->type()) {
    case QEvent::FocusOut:
        settleDoubt(KeyState::Released);
        m_model.pause();
        return false;
    case QEvent::ShortcutOverride:
        isTaken = commandOf(static_cast<QKeyEvent&>(*event)).has_value();
        break;
    case QEvent::KeyPress:
        isTaken = takePress(static_cast<QKeyEvent&>(*event));
        break;
    case QEvent::KeyRelease:
        isTaken = takeRelease(static_cast<QKeyEvent&>(*event));
        break;
    default:
        break;
    }
    if (isTaken)
        event->accept();
    return isTaken;
}

KeyboardInput::KeyId KeyboardInput::idOf(const QKeyEvent& event)
{
    if (event.nativeScanCode() != 0)
        return KeyId{event.nativeScanCode()};
    return KeyId{-(event.nativeVirtualKey() != 0 ? qint64{event.nativeVirtualKey()} : event.key())};
}

/// Returns what the key does at this moment. Moves need a running game. A chord is left to the menus, unless its
/// modifier is bound to a command and may be held for play.
std::optional<Command> KeyboardInput::commandOf(const QKeyEvent& event) const
{
    const KeyBindings& bindings = m_ownBindings ? *m_ownBindings : m_preferences.bindings();
    const std::optional<PhysicalKey> key = physicalKeyOf(event);
    const std::optional<Command> command = key ? bindings.commandOf(*key, m_context) : std::nullopt;
    if (!command || (actionOf(*command) && !m_model.isRunning()))
        return std::nullopt;
    const Qt::KeyboardModifiers chord = chordModifiersOf(event);
    const bool mayBePlaying = actionOf(*command) || !m_held.isEmpty();
    const Qt::KeyboardModifiers playing = mayBePlaying ? boundModifiers(bindings) : Qt::KeyboardModifiers();
    return chord.testAnyFlags(~playing) ? std::nullopt : command;
}

bool KeyboardInput::isRepeat(const QKeyEvent& press) const
{
    if (!m_lastRelease || m_lastRelease->key != idOf(press))
        return press.isAutoRepeat();
    const bool isPaired = press.timestamp() != 0 && press.timestamp() == m_lastRelease->timestampMs;
    return !m_lastRelease->isCertain && (press.isAutoRepeat() || isPaired);
}

/// Checks both the event timestamps and the real clock, because either can mislead: Wayland gives a repeat the
/// timestamp of its press, and after a stall old events arrive all at once.
bool KeyboardInput::isTooSoonToRepeat(const QKeyEvent& release) const
{
    const auto held = m_held.constFind(idOf(release));
    return held != m_held.cend() && release.timestamp() != 0
        && release.timestamp() - held->timestampMs < quint64{kShortestRepeatDelay.count()}
    && m_model.now().steady - held->pressedAt < kShortestRepeatDelay;
}

bool KeyboardInput::takePress(const QKeyEvent& event)
{
    const KeyId key = idOf(event);
    const bool repeats = isRepeat(event);
    settleDoubt(repeats && m_lastRelease && m_lastRelease->key == key ? KeyState::Pressed : KeyState::Released);
    const std::optional<Command> command = commandOf(event);
    if (!command || repeats || m_held.contains(key))
        return command.has_value();

    m_lastRelease.reset();
    if (const std::optional<Action> action = actionOf(*command)) {
        m_held.insert(key, {*command, event.timestamp(), m_model.now().steady});
        // Release first, so that the press acts even if another key for the same action is down.
        m_model.setKey(*action, KeyState::Released);
        m_model.setKey(*action, KeyState::Pressed);
        emit used();
    } else {
        emit commandPressed(*command);
    }
    KeyLabels::learn(event, m_preferences);
    return true;
}

bool KeyboardInput::takeRelease(const QKeyEvent& event)
{
    settleDoubt(KeyState::Released);
    const KeyId key = idOf(event);
    const bool isCertain = isTooSoonToRepeat(event);
    m_lastRelease = {key, event.timestamp(), isCertain};
    if (!m_held.contains(key))
        return false;

    if (isCertain || (!event.isAutoRepeat() && event.timestamp() == 0)) {
        release(key);
    } else if (!event.isAutoRepeat()) {
        m_model.catchUp();
        m_model.freeze();
        m_doubt.start();
    }
    return true;
}

void KeyboardInput::settleDoubt(KeyState verdict)
{
    if (!m_doubt.isActive())
        return;
    m_doubt.stop();
    if (verdict == KeyState::Released && m_lastRelease)
        release(m_lastRelease->key);
    m_model.unfreeze();
}

void KeyboardInput::release(KeyId key)
{
    if (!m_held.contains(key))
        return;
    const Command command = m_held.take(key).command;
    const bool isHeldByAnother =
        std::any_of(m_held.cbegin(), m_held.cend(), [=](const HeldKey& it) { return it.command == command; });
    if (const std::optional<Action> action = actionOf(command); action && !isHeldByAnother)
        m_model.setKey(*action, KeyState::Released);
}

} // namespace stackwell
