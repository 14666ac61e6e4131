#pragma once

#include "external_bot.h"
#include "match_activity.h"

#include <QString>

#include <map>
#include <memory>
#include <optional>

namespace stackwell {

/// One round between the built-in bot, in the first well, and another program, played in turns: both think at the same
/// time, and then both move. Game time passes only with the turns, so a busy machine favours neither.
class BotMatchActivity : public MatchActivity {
    Q_OBJECT

public:
    enum class Outcome : std::uint8_t { Win, Loss, Draw };

    struct ThinkingTimes {
        Duration builtIn;
        Duration other;
    };

    BotMatchActivity(BotProgram program, ThinkingTimes thinkingTimes, Setup setup);

    void begin() override;

    /// For the built-in bot, once finished() has been emitted. A forfeit of the other is a win.
    Outcome outcome() const;
    /// False if the other program could not even be started.
    bool hasOpponent() const { return m_other != nullptr && m_other->hasRun(); }

signals:
    void finished();

private:
    BotMatchActivity(BotProgram program, ThinkingTimes thinkingTimes, Setup setup,
                     const std::shared_ptr<Duration>& now);

    void think();
    void moveAll();

    BotProgram m_program;
    ThinkingTimes m_thinkingTimes;
    std::shared_ptr<Duration> m_now; ///< What the wells' clock reads.
    const ExternalBot* m_other = nullptr;
    std::map<WellIndex, Opponent*> m_opponents;
    std::map<WellIndex, Decision> m_decisions;
    int m_turns = 0;
};

} // namespace stackwell
