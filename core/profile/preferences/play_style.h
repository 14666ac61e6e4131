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
    const Preferences& m_preferences;
    SetupFields m_handlingFlags;
    bool m_hasKicksFlag = false;
};

} // namespace stackwell
