#pragma once

#include "command.h"
#include "ini_format.h"
#include "result.h"

#include <QCoreApplication>
#include <QList>
#include <QMap>
#include <QString>

#include <algorithm>
#include <array>
#include <optional>

namespace stackwell {

struct BindingsText {
    Q_DECLARE_TR_FUNCTIONS(KeyBindings)
};

/// Which keys, of a keyboard or a gamepad, give which command. A key has two commands only if they mayShareKey().
///
/// A `Key` has the functions `nameOf(key)` and `parseKeyNames(names, keys)`, for the preferences file.
template<typename KeyType, int kPlaceCount>
class Bindings {
public:
    using Key = KeyType;
    static constexpr int kPlaces = kPlaceCount;

    /// The command must be bindable.
    const QList<Key>& keysOf(Command command) const { return m_keys[static_cast<std::size_t>(command)]; }

    std::optional<Command> commandOf(const Key& key, KeyContext context = KeyContext::Usual) const
    {
        std::optional<Command> owner;
        // Practice's tools come last.
        for (const DefaultBinding& row : kDefaultBindings) {
            if (keysOf(row.command).contains(key) && (!owner || context == KeyContext::Practice))
                owner = row.command;
        }
        return owner;
    }

    /// The command that would lose the key if `command` got it.
    std::optional<Command> clashOf(Command command, const Key& key) const
    {
        for (const DefaultBinding& row : kDefaultBindings) {
            if (row.command != command && !mayShareKey(row.command, command) && keysOf(row.command).contains(key))
                return row.command;
        }
        return std::nullopt;
    }

    /// Puts the key in that place, or after the command's last key, and takes it from any command that it would clash
    /// with.
    void bind(Command command, qsizetype place, const Key& key)
    {
        QList<Key>& keys = m_keys[static_cast<std::size_t>(command)];
        if (const qsizetype present = keys.indexOf(key); present >= 0) {
            keys.swapItemsAt(present, std::min(place, keys.size() - 1));
            return;
        }
        while (const std::optional<Command> other = clashOf(command, key))
            unbind(*other, key);
        if (place >= keys.size() && keys.size() < kPlaces)
            keys.append(key);
        else
            keys[std::min(place, keys.size() - 1)] = key;
    }

    void unbind(Command command, const Key& key)
    {
        // Through removeOne(), which is done with `key` before it erases: the key may lie in that very list.
        m_keys[static_cast<std::size_t>(command)].removeOne(key);
    }

    /// A line that is missing or wrong keeps its present keys, as far as the other lines leave them free.
    void read(const IniSection& section, QList<Error>& problems)
    {
        Bindings named;
        for (const Command command : bindableCommands()) {
            const QString iniKey = iniKeyOf(command);
            const auto value = section.constFind(iniKey);
            if (value == section.cend())
                continue;
            QList<Key> keys;
            Failure failure = parseKeyNames(value->items, keys);
            if (!failure && keys.size() > kPlaces)
                failure = {BindingsText::tr("an action takes at most %1 keys").arg(kPlaces)};
            if (failure) {
                problems.append({failure->cause, value->line});
                continue;
            }
            m_keys[static_cast<std::size_t>(command)].clear();
            for (const Key& key : std::as_const(keys)) {
                if (const std::optional<Command> other = named.clashOf(command, key)) {
                    const QString cause = BindingsText::tr("the key %1 is given to both %2 and %3; it stays with %2");
                    problems.append({cause.arg(nameOf(key), iniKeyOf(*other), iniKey), value->line});
                    continue;
                }
                named.bind(command, kPlaces, key);
                bind(command, kPlaces, key);
            }
        }
    }

    IniSection toIni() const
    {
        IniSection section;
        for (const Command command : bindableCommands()) {
            IniValue& value = section[iniKeyOf(command)];
            for (const Key& key : keysOf(command))
                value.items.append(nameOf(key));
        }
        return section;
    }

    bool operator==(const Bindings&) const = default;

private:
    std::array<QList<Key>, kDefaultBindings.size()> m_keys;
};

} // namespace stackwell
