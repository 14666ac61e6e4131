#include "key_bindings.h"

#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>

namespace stackwell {
namespace {

static_assert(kKeyPresets.size() == kKeyPresetCount);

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

} // namespace

Failure parseKeyNames(const QStringList& names, QList<PhysicalKey>& keys)
{
    for (const QString& name : names) {
        const QList<PhysicalKey> named = keysNamed(name);
        // A comma at the end is harmless, but one alone may mean the Comma key.
        if (named.isEmpty() && (!name.isEmpty() || keys.isEmpty()))
            return Error{
                BindingsText::tr("%1 is not a key's name; punctuation is spelled out, as in Comma").arg(quoted(name))};
        std::ranges::copy_if(named, std::back_inserter(keys),
                             [&](const PhysicalKey& it) { return !keys.contains(it); });
    }
    return std::nullopt;
}

KeyBindings::KeyBindings(KeyPreset preset)
{
    for (const DefaultBinding& row : kDefaultBindings) {
        const QString names = QLatin1StringView(row.keys.at(static_cast<std::size_t>(preset)));
        for (const QString& name : names.split(u',')) {
            for (const PhysicalKey& key : keysNamed(name))
                bind(row.command, kPlaces, key);
        }
    }
}

KeyBindings KeyBindings::none()
{
    KeyBindings bindings;
    static_cast<Bindings&>(bindings) = {};
    return bindings;
}

} // namespace stackwell
