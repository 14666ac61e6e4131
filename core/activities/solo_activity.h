#pragma once

#include "game_activity.h"

#include <memory>
#include <vector>

namespace stackwell {

/// A game for one player that counts: its result is entered in the high scores, exactly once.
class SoloActivity : public GameActivity {
    Q_OBJECT

public:
    SoloActivity(const ActivityContext& context, Setup setup);
    /// Continues a save that has been claimed.
    SoloActivity(const ActivityContext& context, Recording saved);

    /// For a race: when the player's best run had cleared 1, 2, 3, ... lines of the goal. Empty if there is none.
    std::vector<Time> bestRunSplits() const;

    std::unique_ptr<Activity> newGame() const override;
    std::unique_ptr<Activity> restart() override;
    void leave(const Activity* next) override;

private:
    Placing enterResult() override;
};

} // namespace stackwell
