#pragma once

#include "action.h"
#include "ini_format.h"
#include "physical_key.h"

#include <QList>

#include <array>

namespace stackwell {

/// All that a single key can do. It begins with the game's actions, in their order. The menus' single-key shortcuts
/// are here too, so that one table shows every clash.
enum class Command : std::uint8_t {
    Left,
    Right,
    SoftDrop,
    HardDrop,
    Clockwise,
    CounterClockwise,
    HalfTurn,
    Hold,
    Pause,
    Restart,
    FullScreen,
    HowToPlay,
    Undo,
    Redo,
    Hint,
    PerfectClear,
};

constexpr int kCommandCount = static_cast<int>(Command::PerfectClear) + 1;
constexpr int kKeysPerCommand = 3;

QList<Command> allCommands();
QString iniKeyOf(Command command);

constexpr Command commandFor(Action action)
{
    return static_cast<Command>(action);
}

constexpr std::optional<Action> actionOf(Command command)
{
    return command < Command::Pause ? std::optional(static_cast<Action>(command)) : std::nullopt;
}

enum class KeyPreset : std::uint8_t { Arrows, Wasd, LeftHanded, OneHanded };

inline constexpr std::array kKeyPresets{KeyPreset::Arrows, KeyPreset::Wasd, KeyPreset::LeftHanded,
                                        KeyPreset::OneHanded};

/// No key ever has two commands.
class KeyBindings {
public:
    explicit KeyBindings(KeyPreset preset = KeyPreset::Arrows);

    static KeyBindings none();
    /// A line that is missing or wrong keeps its default keys, as far as the other lines leave them free.
    static KeyBindings fromIni(const IniSection& section, QList<Error>& problems);
    IniSection toIni() const;

    const QList<PhysicalKey>& keysOf(Command command) const { return m_keys[static_cast<std::size_t>(command)]; }
    std::optional<Command> commandOf(const PhysicalKey& key) const;

    /// Puts the key in that place, or after the command's last key, and takes it from wherever it was.
    void bind(Command command, qsizetype place, const PhysicalKey& key);
    void unbind(const PhysicalKey& key);

    bool operator==(const KeyBindings&) const = default;

private:
    QList<PhysicalKey>& editKeysOf(Command command) { return m_keys[static_cast<std::size_t>(command)]; }

    std::array<QList<PhysicalKey>, kCommandCount> m_keys;
};

} // namespace stackwell
