#pragma once

#include "background_job.h"
#include "bot.h"

namespace stackwell {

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

/// How the built-in bot plays.
struct Strength {
    Duration timePerPiece;
    SearchBudget budget;
    std::size_t previews; ///< How many of the next pieces the bot sees.
    int slipsPercent;     ///< The share of pieces that it puts one column off, to imitate a person's slips.
};

constexpr Range kBotLevels{1, 8};
const Strength& strengthAt(int level);

class EngineOpponent : public Opponent {
    Q_OBJECT

public:
    EngineOpponent(const Strength& strength, Seed seed, QObject* parent = nullptr);

    void think(const Game& game) override;
    void stopThinking() override { m_job.cancel(); }

private:
    Strength m_strength;
    Random m_random;
    BackgroundJob m_job;
};

} // namespace stackwell
