#include "two_players.h"

#include <QMap>

#include <algorithm>

namespace stackwell {

namespace {

QString twoPlayerSection(PlayerIndex player)
{
    return player == PlayerIndex::First ? u"left_player_keys"_s : u"right_player_keys"_s;
}

QString defaultKeyName(TwoPlayerKeys::Place place)
{
    const QString names = place.player == PlayerIndex::First ? u"A D S Space W Q E LeftShift"_s
                                                             : u"Left Right Down Return Up Slash Period RightShift"_s;
    return names.split(u' ').at(static_cast<int>(place.action));
}

} // namespace

TwoPlayerKeys::TwoPlayerKeys(const Preferences& preferences)
{
    // The stored ones come second, and so win a clash with a default.
    for (const Place place : places())
        set(place, PhysicalKey::named(defaultKeyName(place)));
    for (const Place place : places()) {
        const QMap<QString, QString> stored = preferences.section(twoPlayerSection(place.player));
        const QString name = iniKeyOf(commandFor(place.action));
        const std::optional<PhysicalKey> key = PhysicalKey::named(stored.value(name));
        if (key || (stored.contains(name) && stored[name].isEmpty()))
            set(place, key);
    }
}

QList<TwoPlayerKeys::Place> TwoPlayerKeys::places()
{
    QList<Place> all;
    for (const PlayerIndex player : {PlayerIndex::First, PlayerIndex::Second}) {
        for (const Action action : kActions)
            all.append({player, action});
    }
    return all;
}

void TwoPlayerKeys::restoreDefaults(Preferences& preferences)
{
    for (const PlayerIndex player : {PlayerIndex::First, PlayerIndex::Second})
        preferences.setSection(twoPlayerSection(player), {});
}

std::optional<TwoPlayerKeys::Place> TwoPlayerKeys::placeOf(const PhysicalKey& key) const
{
    const auto* found = std::ranges::find(m_keys, std::optional(key));
    return found == m_keys.end() ? std::nullopt : std::optional(places().at(found - m_keys.begin()));
}

void TwoPlayerKeys::set(Place place, const std::optional<PhysicalKey>& key)
{
    std::ranges::replace(m_keys, key, std::optional<PhysicalKey>());
    m_keys[indexOf(place)] = key;
}

void TwoPlayerKeys::store(Preferences& preferences) const
{
    for (const PlayerIndex player : {PlayerIndex::First, PlayerIndex::Second}) {
        QMap<QString, QString> names;
        for (const Action action : kActions) {
            const std::optional<PhysicalKey> key = keyAt({player, action});
            names.insert(iniKeyOf(commandFor(action)), key ? key->name() : QString());
        }
        preferences.setSection(twoPlayerSection(player), names);
    }
}

KeyBindings TwoPlayerKeys::bindingsOf(PlayerIndex player, KeyBindings usual) const
{
    for (const Command command : allCommands()) {
        for (const PhysicalKey& key : QList(usual.keysOf(command))) {
            if (actionOf(command) || player == PlayerIndex::Second || placeOf(key))
                usual.unbind(key);
        }
    }
    for (const Action action : kActions) {
        if (const std::optional<PhysicalKey> key = keyAt({player, action}))
            usual.bind(commandFor(action), 0, *key);
    }
    return usual;
}

Handling twoPlayerHandling(PlayerIndex player, const Preferences& preferences)
{
    const pref::PlayerHandling& own = player == PlayerIndex::First ? pref::kLeftPlayer : pref::kRightPlayer;
    Handling handling;
    handling.das = std::chrono::milliseconds(preferences.get(own.das));
    handling.arr = std::chrono::milliseconds(preferences.get(own.arr));
    handling.softDropFactor = preferences.get(own.softDrop);
    return handling;
}

} // namespace stackwell
