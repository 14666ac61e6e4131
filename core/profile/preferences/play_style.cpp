#include "play_style.h"

#include "game_choices.h"

namespace stackwell {

PlayStyle::PlayStyle(const Preferences& preferences)
    : m_preferences(preferences)
    , m_preferredHandling(preferences.handling())
{
    connect(&preferences, &Preferences::changed, this, &PlayStyle::followPreferences);
}

void PlayStyle::takeFlags(const SetupFields& fields)
{
    m_handlingFlags = fields;
    if (fields.contains(field::kKicks))
        m_kicksOverridden = m_preferences.get(pref::kKicks);
}

Handling PlayStyle::handling() const
{
    const Result<Handling> overridden = parseHandling(m_handlingFlags, m_preferredHandling);
    return overridden ? *overridden : m_preferredHandling;
}

Setup PlayStyle::withKicks(Setup setup) const
{
    return m_kicksOverridden ? setup : withPreferredKicks(std::move(setup), m_preferences);
}

void PlayStyle::followPreferences()
{
    if (m_kicksOverridden != m_preferences.get(pref::kKicks))
        m_kicksOverridden.reset();
    if (m_preferences.handling() == m_preferredHandling)
        return;
    m_preferredHandling = m_preferences.handling();
    m_handlingFlags.clear();
    emit handlingChanged();
}

} // namespace stackwell
