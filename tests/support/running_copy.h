#pragma once

#include "game_keeper.h"
#include "game_model.h"
#include "profile.h"
#include "sandbox.h"

namespace stackwell {

/// One running copy of the game, without its window.
struct RunningCopy {
    explicit RunningCopy(const Sandbox& sandbox)
        : profile(sandbox.paths())
        , model(clock.clock())
        , keeper(model, profile)
    {
    }

    void pass(Duration duration) { clock.pass(duration, model); }

    void tap(Action action) { model.tap(action); }

    /// Presses the recording's keys at their times.
    void perform(const Recording& recording)
    {
        for (const Record& record : recording.records) {
            pass(model.countdownLeft());
            pass(record.time - model.game().time());
            if (const auto* key = std::get_if<KeyChange>(&record.what))
                model.setKey(key->action, key->state);
        }
    }

    ManualClock clock;
    Profile profile;
    GameModel model;
    GameKeeper keeper;
};

} // namespace stackwell
