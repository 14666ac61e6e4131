#include "two_players.h"

#include <QMap>

#include <algorithm>

namespace stackwell {

namespace {

QString twoPlayerSection(Side side)
{
    return QLatin1StringView(
        (side == Side::Left ? pref::section::kLeftPlayerKeys : pref::section::kRightPlayerKeys).section);
}

/// An empty text is no key.
Result<std::optional<PhysicalKey>> parseOneKey(const QString& text)
{
    QList<PhysicalKey> keys;
    if (const Failure failure = text.isEmpty() ? Failure() : parseKeyNames({text}, keys))
        return *failure;
    if (keys.size() > 1)
        return Error{BindingsText::tr("with two players an action takes one key, such as LeftShift")};
    return keys.isEmpty() ? std::nullopt : std::optional(keys.first());
}

QString defaultKeyName(TwoPlayerKeys::Place place)
{
    const QString names = place.side == Side::Left ? u"A D S Space W Q E LeftShift"_s
                                                   : u"Left Right Down Return Up Slash Period RightShift"_s;
    return names.split(u' ').at(static_cast<int>(place.action));
}

} // namespace

TwoPlayerKeys::TwoPlayerKeys(const Preferences& preferences)
{
    // The stored keys are set after the defaults, so they win any clash with one.
    for (const Place place : places())
        set(place, PhysicalKey::named(defaultKeyName(place)));
    for (const Place place : places()) {
        const QMap<QString, QString> stored = preferences.section(twoPlayerSection(place.side));
        const QString name = iniKeyOf(commandFor(place.action));
        if (const Result<std::optional<PhysicalKey>> key = parseOneKey(stored.value(name));
            key && stored.contains(name))
            set(place, *key);
    }
}

QList<TwoPlayerKeys::Place> TwoPlayerKeys::places()
{
    QList<Place> all;
    for (const Side side : kSides) {
        for (const Action action : kActions)
            all.append({side, action});
    }
    return all;
}

void TwoPlayerKeys::dropInvalid(IniContents& contents)
{
    for (const Place place : places()) {
        IniSection& section = contents.sections[twoPlayerSection(place.side)];
        const QString name = iniKeyOf(commandFor(place.action));
        if (const Result<std::optional<PhysicalKey>> key = parseOneKey(section.value(name).text()); !key)
            contents.problems.append({key.error().cause, section.take(name).line});
    }
}

void TwoPlayerKeys::restoreDefaults(Preferences& preferences)
{
    for (const Side side : kSides)
        preferences.setSection(twoPlayerSection(side), {});
}

std::optional<TwoPlayerKeys::Place> TwoPlayerKeys::placeOf(const PhysicalKey& key) const
{
    const auto found = std::ranges::find(m_keys, std::optional(key));
    return found == m_keys.end() ? std::nullopt : std::optional(places().at(found - m_keys.begin()));
}

void TwoPlayerKeys::set(Place place, const std::optional<PhysicalKey>& key)
{
    std::ranges::replace(m_keys, key, std::optional<PhysicalKey>());
    m_keys[indexOf(place)] = key;
}

void TwoPlayerKeys::store(Preferences& preferences) const
{
    for (const Side side : kSides) {
        QMap<QString, QString> names;
        for (const Action action : kActions) {
            const std::optional<PhysicalKey> key = keyAt({side, action});
            names.insert(iniKeyOf(commandFor(action)), key ? key->name() : QString());
        }
        preferences.setSection(twoPlayerSection(side), names);
    }
}

KeyBindings TwoPlayerKeys::bindingsOf(Side side, KeyBindings usual) const
{
    for (const Command command : bindableCommands()) {
        for (const PhysicalKey& key : QList(usual.keysOf(command))) {
            if (actionOf(command) || side == Side::Right || placeOf(key))
                usual.unbind(command, key);
        }
    }
    for (const Action action : kActions) {
        if (const std::optional<PhysicalKey> key = keyAt({side, action}))
            usual.bind(commandFor(action), 0, *key);
    }
    return usual;
}

Handling twoPlayerHandling(Side side, const Preferences& preferences)
{
    const pref::PlayerHandling& own = side == Side::Left ? pref::kLeftPlayer : pref::kRightPlayer;
    Handling handling;
    handling.das = std::chrono::milliseconds(preferences.get(own.das));
    handling.arr = std::chrono::milliseconds(preferences.get(own.arr));
    handling.softDropFactor = preferences.get(own.softDrop);
    return handling;
}

} // namespace stackwell
