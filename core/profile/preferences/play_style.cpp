#include "play_style.h"

#include "game_choices.h"

namespace stackwell {

PlayStyle::PlayStyle(const Preferences& preferences)
    : m_preferences(preferences)
{
    preferences.onChange({pref::kKicks}, this, [this] { m_hasKicksFlag = false; });
    preferences.onChange({pref::section::kHandling}, this, [this] {
        m_handlingFlags.clear();
        emit handlingChanged();
    });
}

void PlayStyle::takeFlags(const SetupFields& fields)
{
    m_handlingFlags = fields;
    m_hasKicksFlag = fields.contains(field::kKicks);
}

Handling PlayStyle::handling() const
{
    const Result<Handling> overridden = parseHandling(m_handlingFlags, m_preferences.handling());
    return overridden ? *overridden : m_preferences.handling();
}

Setup PlayStyle::withKicks(Setup setup) const
{
    return m_hasKicksFlag ? setup : withPreferredKicks(std::move(setup), m_preferences);
}

} // namespace stackwell
