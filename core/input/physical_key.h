#pragma once

#include "result.h"

#include <QString>

#include <optional>

namespace stackwell {

enum class KeyKind : std::uint8_t {
    Named,     ///< Arrows, Space and similar keys, which are the same in every layout.
    Character, ///< A key whose label depends on the layout.
    Modifier,
    Keypad,
};

/// Each platform numbers the positions on a keyboard in its own way.
enum class KeyCodeSet : std::uint8_t { Evdev, Windows, Mac };

/// A position on the keyboard, named after what a US keyboard has there.
class PhysicalKey {
public:
    /// Finds a key by its name, ignoring letter case.
    static std::optional<PhysicalKey> named(const QString& name);
    static PhysicalKey atCode(KeyCodeSet codeSet, int code);
    static std::optional<PhysicalKey> onUsLayout(Qt::Key key, bool onKeypad = false);

    const QString& name() const { return m_name; }
    KeyKind kind() const;
    Qt::Key usKey() const;
    std::optional<int> code(KeyCodeSet codeSet) const;

    bool operator==(const PhysicalKey&) const = default;

private:
    explicit PhysicalKey(QString name)
        : m_name(std::move(name))
    {
    }

    QString m_name;
};

} // namespace stackwell
