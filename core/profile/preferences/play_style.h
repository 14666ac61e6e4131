#pragma once

#include "preferences.h"
#include "setup_format.h"

namespace stackwell {

/// The handling and kicks that the player wants now: the command line's, until the preferences for them are changed.
class PlayStyle : public QObject {
    Q_OBJECT

public:
    explicit PlayStyle(const Preferences& preferences);

    void takeFlags(const SetupFields& fields);

    Handling handling() const;
    Setup withKicks(Setup setup) const;

signals:
    void handlingChanged();

private:
    void followPreferences();

    const Preferences& m_preferences;
    Handling m_preferredHandling;
    SetupFields m_handlingFlags;
    std::optional<KickSet> m_kicksOverridden; ///< The preference that the flag goes before.
};

} // namespace stackwell
