#include "bot_match_activity.h"

#include "pilot.h"

#include <utility>

namespace stackwell {

namespace {

constexpr Duration kTimePerTurn = 400ms;
constexpr int kTurnsBeforeDraw = 2000;

} // namespace

BotMatchActivity::BotMatchActivity(BotProgram program, ThinkingTimes thinkingTimes, Setup setup)
    : BotMatchActivity(std::move(program), thinkingTimes, std::move(setup), std::make_shared<Duration>())
{
}

BotMatchActivity::BotMatchActivity(BotProgram program, ThinkingTimes thinkingTimes, Setup setup,
                                   const std::shared_ptr<Duration>& now)
    : MatchActivity(
        [now] {
            return ClockReading{*now, *now};
        },
        std::move(setup), {{{PlayerKind::Bot}, kBotHandling}, {{PlayerKind::ExternalBot}, kBotHandling}},
        {.roundsToWin = 1, .winsBefore = {0, 0}})
    , m_program(std::move(program))
    , m_thinkingTimes(thinkingTimes)
    , m_now(now)
{
    connect(this, &MatchActivity::forfeited, this, &BotMatchActivity::finished);
}

void BotMatchActivity::begin()
{

    auto other = std::make_unique<ExternalBot>(m_program, setup(), m_thinkingTimes.other);
    m_other = other.get();
    m_opponents[WellIndex::First] =
        &seatBot(WellIndex::First, std::make_unique<EngineOpponent>(Skill(), m_thinkingTimes.builtIn, setup().seed));
    m_opponents[WellIndex::Second] = &seatBot(WellIndex::Second, std::move(other));

    connect(m_other, &Opponent::resigned, this, &BotMatchActivity::finished);
    connect(m_other, &ExternalBot::gotReady, this, &BotMatchActivity::think);
    for (const WellIndex well : match().wells()) {
        connect(m_opponents[well], &Opponent::decided, this, [this, well](const Decision& decision) {
            m_decisions[well] = decision;
            if (m_decisions.size() == m_opponents.size() && !forfeit() && !match().isRoundOver())
                moveAll();
        });
    }
    startRound(0ms);
}

BotMatchActivity::Outcome BotMatchActivity::outcome() const
{
    if (forfeit() || match().winner() == WellIndex::First)
        return Outcome::Win;
    return match().winner() ? Outcome::Loss : Outcome::Draw;
}

void BotMatchActivity::think()
{
    m_decisions.clear();
    for (const auto& [well, opponent] : m_opponents)
        opponent->think(model().well(well).game());
}

void BotMatchActivity::moveAll()
{
    *m_now += kTimePerTurn;
    for (const auto& [well, decision] : m_decisions) {
        GameModel& game = model().well(well);
        game.catchUp();
        for (Pilot pilot(game.game(), decision); const std::optional<Action> key = pilot.nextKey(game.game());)
            game.tap(*key);
    }
    model().settle();
    if (match().isRoundOver() || ++m_turns == kTurnsBeforeDraw)
        emit finished();
    else
        think();
}

} // namespace stackwell
