#include "opponent.h"

namespace stackwell {

EngineOpponent::EngineOpponent(const Skill& skill, Duration thinkingTime, Seed seed, QObject* parent)
    : Opponent(parent)
    , m_skill(skill)
    , m_thinkingTime(thinkingTime)
    , m_rival(seed)
{
}

void EngineOpponent::think(const Game& game)
{
    m_job.run([this, game, skill = m_skill](
                  const StopRequest& shouldStop) { return m_rival.choose(game, skill, m_thinkingTime, shouldStop); },
              [this](const Decision& decision) { emit decided(decision); });
}

} // namespace stackwell
