#pragma once

#include "background_job.h"
#include "bot.h"

namespace stackwell {

/// Decides moves, in its own time.
class Opponent : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// About the piece in play. It answers with one of its signals, never from within this call.
    virtual void think(const Game& game) = 0;
    virtual void stopThinking() = 0;

signals:
    void decided(const stackwell::Decision& decision);
    void forfeited(const QString& reason);
};

/// How the built-in bot plays.
struct Strength {
    Duration timePerPiece;
    SearchBudget budget;
    std::size_t previews; ///< How far it looks.
    int slipsPercent;     ///< Pieces that land a column off, as a person's do.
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
