#pragma once

#include "bindings.h"
#include "physical_key.h"
#include "result.h"

#include <QList>
#include <QString>
#include <QStringList>

#include <array>
#include <cstdint>

namespace stackwell {

constexpr int kKeysPerCommand = 3;

enum class KeyPreset : std::uint8_t { Arrows, Wasd, LeftHanded, OneHanded };
inline constexpr std::array kKeyPresets{KeyPreset::Arrows, KeyPreset::Wasd, KeyPreset::LeftHanded,
                                        KeyPreset::OneHanded};

inline QString nameOf(const PhysicalKey& key)
{
    return key.name();
}

Failure parseKeyNames(const QStringList& names, QList<PhysicalKey>& keys);

class KeyBindings : public Bindings<PhysicalKey, kKeysPerCommand> {
public:
    explicit KeyBindings(KeyPreset preset = KeyPreset::Arrows);
    static KeyBindings none();
};

} // namespace stackwell
