#pragma once

#include "background_job.h"
#include "rival.h"

namespace stackwell {

/// For the built-in bot in real time. At the top level, this leaves time for the keys.
constexpr Duration kBotThinkingTime = 100ms;

/// Chooses moves for a computer player, asynchronously.
class Opponent : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts choosing a move for the piece in play. The answer comes later as a signal, never from within this call.
    virtual void think(const Game& game) = 0;
    virtual void stopThinking() = 0;

signals:
    void decided(const stackwell::Decision& decision);
    /// It gives up this round, and can play the next.
    void resigned();
    void forfeited(const QString& reason);
};

/// The built-in bot, which thinks on another thread.
class EngineOpponent : public Opponent {
    Q_OBJECT

public:
    EngineOpponent(const Skill& skill, Duration thinkingTime, Seed seed, QObject* parent = nullptr);

    void setSkill(const Skill& skill) { m_skill = skill; }
    void think(const Game& game) override;
    void stopThinking() override { m_job.cancel(); }

private:
    Skill m_skill;
    Duration m_thinkingTime;
    Rival m_rival; ///< Only the job's thread touches it.
    BackgroundJob m_job;
};

} // namespace stackwell
