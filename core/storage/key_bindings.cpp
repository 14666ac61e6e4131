#include "key_bindings.h"

#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>

namespace stackwell {
namespace {

struct KeyBindingsText {
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)
};

struct CommandRow {
    const char* iniKey;
    std::array<const char*, kKeyPresets.size()> presetKeys;
};

constexpr std::array<CommandRow, kCommandCount> kCommandRows{{
    {"left", {"Left", "A", "A", "Left"}},
    {"right", {"Right", "D", "D", "Right"}},
    {"soft_drop", {"Down", "S", "S", "Down"}},
    {"hard_drop", {"Space", "W,Space", "Space", "RightCtrl,Keypad0,Space"}},
    {"clockwise", {"Up,X", "Right,L", "W,Slash", "Up"}},
    {"counter_clockwise", {"Z", "Left,J", "Q,Period", "Delete,Slash"}},
    {"half_turn", {"A", "Up,K", "E,Semicolon", "End"}},
    {"hold", {"C,Shift", "Shift,Down", "Shift,Comma", "RightShift"}},
    {"pause", {"P,Escape", "P,Escape", "P,Escape", "P,Escape"}},
    {"restart", {"F5", "F5", "F5", "F5"}},
    {"full_screen", {"F11", "F11", "F11", "F11"}},
    {"how_to_play", {"F1", "F1", "F1", "F1"}},
    {"undo", {"U,Backspace", "U,Backspace", "U,Backspace", "U,Backspace"}},
    {"redo", {"R", "R", "R", "R"}},
    {"hint", {"H", "H", "H", "H"}},
    {"perfect_clear", {"G", "G", "G", "G"}},
}};

const CommandRow& rowOf(Command command)
{
    return kCommandRows[static_cast<std::size_t>(command)];
}

/// Accepts the spellings that people type; a modifier without a side means both.
QList<PhysicalKey> keysNamed(const QString& typed)
{
    QString name = typed.toLower().remove(u' ').replace(u"control"_s, u"ctrl"_s);
    if (name == u"esc")
        name = u"escape"_s;
    else if (name == u"enter")
        name = u"return"_s;
    if (const std::optional<PhysicalKey> key = PhysicalKey::named(name))
        return {*key};
    const std::optional<PhysicalKey> left = PhysicalKey::named(u"left"_s + name);
    const std::optional<PhysicalKey> right = PhysicalKey::named(u"right"_s + name);
    if (left && right && left->kind() == KeyKind::Modifier)
        return {*left, *right};
    return {};
}

Result<QList<PhysicalKey>> parseKeys(const QStringList& names)
{
    QList<PhysicalKey> keys;
    for (const QString& name : names) {
        const QList<PhysicalKey> named = keysNamed(name);
        // A comma at the end is harmless, but one alone may mean the Comma key.
        if (named.isEmpty() && (!name.isEmpty() || keys.isEmpty())) {
            return Error{KeyBindingsText::tr("%1 is not a key's name; punctuation is spelled out, as in Comma")
                             .arg(quoted(name))};
        }
        std::ranges::copy_if(named, std::back_inserter(keys),
                             [&](const PhysicalKey& it) { return !keys.contains(it); });
    }
    if (keys.size() > kKeysPerCommand)
        return Error{KeyBindingsText::tr("an action takes at most %1 keys").arg(kKeysPerCommand)};
    return keys;
}

} // namespace

QList<Command> allCommands()
{
    QList<Command> commands;
    for (int i = 0; i < kCommandCount; ++i)
        commands.append(static_cast<Command>(i));
    return commands;
}

QString iniKeyOf(Command command)
{
    return QLatin1StringView(rowOf(command).iniKey);
}

KeyBindings::KeyBindings(KeyPreset preset)
{
    for (const Command command : allCommands()) {
        const QString names = QLatin1StringView(rowOf(command).presetKeys[static_cast<std::size_t>(preset)]);
        editKeysOf(command) = *parseKeys(names.split(u','));
    }
}

KeyBindings KeyBindings::none()
{
    KeyBindings bindings;
    bindings.m_keys = {};
    return bindings;
}

KeyBindings KeyBindings::fromIni(const IniSection& section, QList<Error>& problems)
{
    KeyBindings bindings;
    QMap<QString, QString> claimedBy;
    for (const Command command : allCommands()) {
        const QString iniKey = iniKeyOf(command);
        const auto value = section.constFind(iniKey);
        if (value == section.cend())
            continue;
        const Result<QList<PhysicalKey>> keys = parseKeys(value->items);
        if (!keys) {
            problems.append({keys.error().cause, value->line});
            continue;
        }
        bindings.editKeysOf(command).clear();
        for (const PhysicalKey& key : *keys) {
            if (const QString other = claimedBy.value(key.name()); !other.isEmpty()) {
                const QString cause = KeyBindingsText::tr("the key %1 is given to both %2 and %3; it stays with %2");
                problems.append({cause.arg(key.name(), other, iniKey), value->line});
                continue;
            }
            claimedBy.insert(key.name(), iniKey);
            bindings.bind(command, kKeysPerCommand, key);
        }
    }
    return bindings;
}

IniSection KeyBindings::toIni() const
{
    IniSection section;
    for (const Command command : allCommands()) {
        IniValue& value = section[iniKeyOf(command)];
        for (const PhysicalKey& key : keysOf(command))
            value.items.append(key.name());
    }
    return section;
}

std::optional<Command> KeyBindings::commandOf(const PhysicalKey& key) const
{
    const auto owner = std::ranges::find_if(m_keys, [&](const QList<PhysicalKey>& keys) { return keys.contains(key); });
    return owner == m_keys.end() ? std::nullopt : std::optional(static_cast<Command>(owner - m_keys.begin()));
}

void KeyBindings::bind(Command command, qsizetype place, const PhysicalKey& key)
{
    QList<PhysicalKey>& keys = editKeysOf(command);
    if (const qsizetype present = keys.indexOf(key); present >= 0) {
        keys.swapItemsAt(present, std::min(place, keys.size() - 1));
        return;
    }
    unbind(key);
    if (place >= keys.size() && keys.size() < kKeysPerCommand)
        keys.append(key);
    else
        keys[std::min(place, keys.size() - 1)] = key;
}

void KeyBindings::unbind(const PhysicalKey& key)
{
    // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): `key` may lie in one of the lists.
    const PhysicalKey unwanted = key;
    for (QList<PhysicalKey>& keys : m_keys)
        keys.removeAll(unwanted);
}

} // namespace stackwell
