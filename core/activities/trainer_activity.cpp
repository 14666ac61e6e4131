#include "trainer_activity.h"

#include "fresh_numbers.h"

#include <utility>

namespace stackwell {

namespace {

constexpr int kTrainerRows = 12;

} // namespace

TrainerActivity::TrainerActivity(const ActivityContext& context)
    : m_profile(context.profile)
    , m_model(context.clock, this)
    , m_trainer(m_model)
{
    m_model.setHidesStackInPause(false);
    connect(&m_profile.playStyle, &PlayStyle::handlingChanged, this,
            [this] { m_model.setHandling(m_profile.playStyle.handling()); });
}

void TrainerActivity::begin()
{
    Setup setup = m_profile.choices.setupFor(ModeId::Practice);
    setup.size.height = kTrainerRows;
    setup.hold = false;
    setup.seed = freshSeed();
    m_profile.progress.reload();
    m_storedMisses = m_profile.progress.misses(setup.shapes);
    m_trainer.start(setup, m_profile.playStyle.handling(), m_storedMisses);
}

Failure TrainerActivity::save(const Activity* /*next*/)
{
    if (m_model.hasGame()) {
        const Counts misses = m_trainer.misses();
        m_profile.progress.changeMisses(m_model.game().setup().shapes, std::exchange(m_storedMisses, misses), misses);
    }
    return std::nullopt;
}

void TrainerActivity::leave(const Activity* /*next*/)
{
    m_model.clear();
}

} // namespace stackwell
