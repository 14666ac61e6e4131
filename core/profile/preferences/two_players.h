#pragma once

#include "handling.h"
#include "key_bindings.h"
#include "physical_key.h"
#include "preferences.h"
#include "side.h"

#include <array>
#include <optional>

namespace stackwell {

/// The keys of two people at one keyboard: one for each action and player, and no key twice.
class TwoPlayerKeys {
public:
    struct Place {
        Side side;
        Action action;

        bool operator==(const Place&) const = default;
    };

    explicit TwoPlayerKeys(const Preferences& preferences);

    static QList<Place> places();
    /// Takes the lines that name no single key out of the preferences, and adds them to their problems.
    static void dropInvalid(IniContents& contents);
    static void restoreDefaults(Preferences& preferences);

    std::optional<PhysicalKey> keyAt(Place place) const { return m_keys[indexOf(place)]; }
    std::optional<Place> placeOf(const PhysicalKey& key) const;
    /// Takes the key from wherever it was.
    void set(Place place, const std::optional<PhysicalKey>& key);
    void store(Preferences& preferences) const;

    /// The left side also gets the keys of `usual` that are not moves, such as Pause.
    KeyBindings bindingsOf(Side side, KeyBindings usual) const;

private:
    static std::size_t indexOf(Place place)
    {
        return static_cast<std::size_t>(place.side) * kActions.size() + static_cast<std::size_t>(place.action);
    }

    std::array<std::optional<PhysicalKey>, 2 * kActions.size()> m_keys;
};

Handling twoPlayerHandling(Side side, const Preferences& preferences);

} // namespace stackwell
