#pragma once

#include "activity.h"
#include "game_model.h"
#include "preferences.h"
#include "setup.h"

namespace stackwell {

/// A game to try out handling or shapes in. It is never saved or scored.
class TrialActivity : public Activity {
    Q_OBJECT

public:
    TrialActivity(Setup setup, const Preferences& preferences);

    GameModel& model() { return m_model; }

    void restart();
    /// Goes on with the game, or starts another if it is over.
    void play();

    /// The game begins paused.
    void begin() override;
    void pause() override { m_model.pause(); }

private:
    Setup m_setup;
    const Preferences& m_preferences;
    GameModel m_model;
};

} // namespace stackwell
