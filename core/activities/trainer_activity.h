#pragma once

#include "activity.h"
#include "finesse_trainer.h"
#include "game_model.h"

namespace stackwell {

/// Finesse drills on the shapes that are chosen for Practice. The misses are remembered for each set of shapes.
class TrainerActivity : public Activity {
    Q_OBJECT

public:
    explicit TrainerActivity(const ActivityContext& context);

    GameModel& model() { return m_model; }
    const FinesseTrainer& trainer() const { return m_trainer; }

    void begin() override;
    void pause() override { m_model.pause(); }
    Failure save(const Activity* next) override;
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override { return {&m_model}; }

private:
    Profile& m_profile;
    GameModel m_model;
    FinesseTrainer m_trainer;
    Counts m_storedMisses;
};

} // namespace stackwell
