#include "trial_activity.h"

#include "fresh_numbers.h"
#include "game_choices.h"

#include <utility>

namespace stackwell {

TrialActivity::TrialActivity(Setup setup, const Preferences& preferences)
    : m_setup(std::move(setup))
    , m_preferences(preferences)
{
    preferences.onChange({pref::section::kHandling}, this, [this] { m_model.setHandling(m_preferences.handling()); });
}

void TrialActivity::restart()
{
    m_model.start({}, withPreferredKicks(forNewGame(m_setup), m_preferences), m_preferences.handling());
}

void TrialActivity::play()
{
    if (m_model.phase() == GameModel::Phase::Over)
        restart();
    else
        m_model.resume();
}

void TrialActivity::begin()
{
    restart();
    m_model.pause();
}

} // namespace stackwell
