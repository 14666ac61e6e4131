#include "streamed_well.h"

#include "bot_player.h"
#include "fresh_numbers.h"
#include "opponent.h"

#include <utility>

namespace stackwell {

namespace {

/// Without a key to report, the others still need to know that time has passed.
constexpr Duration kLongestQuiet = 90ms;

} // namespace

StreamedWell::StreamedWell(const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_model(clock, this)
    , m_urgency(this)
{
    m_model.forbidPausing();
    m_urgency.setSingleShot(true);
    connect(&m_urgency, &QTimer::timeout, this, &StreamedWell::movesAreUrgent);
    connect(&m_model, &GameModel::recorded, this, &StreamedWell::noteRecord);
    connect(&m_model, &GameModel::pieceLocked, this, &StreamedWell::noteLock);
    connect(&m_model, &GameModel::gameEnded, this, [this] { m_urgency.start(); });
}

std::optional<WellIndex> StreamedWell::target() const
{
    return m_playing && m_model.isRunning() ? std::optional(m_playing->target) : std::nullopt;
}

void StreamedWell::setTargeting(Targeting targeting)
{
    m_targeting = targeting;
    followRound();
}

void StreamedWell::setHandling(const Handling& handling)
{
    m_handling = handling;
    m_model.setHandling(handling);
}

void StreamedWell::seatBot(int level)
{
    setHandling(kBotHandling);
    auto* engine = new EngineOpponent(skillAt(level), kBotThinkingTime, freshSeed(), this);
    new BotPlayer(
        m_model, *engine, [level] { return tempoAt(static_cast<float>(level)); }, engine);
}

void StreamedWell::start(const StreamedRound& round, WellIndex well, Time time)
{
    m_playing = {&round, well, AttackLedger(well, round.setup().versus), round.targetOf(well)};
    // The round knows only the usual handling, so the player's own is its first input.
    m_model.start({}, round.setup(), round.game(well).handling(), -time);
    m_model.setHandling(m_handling);
}

void StreamedWell::followRound()
{
    m_model.catchUp();
    if (!m_playing || !m_model.isRunning())
        return;
    Playing& playing = *m_playing;
    const Time now = m_model.game().time();
    const std::vector<SentAttack>& attacks = playing.round->attacksOn(playing.well);
    while (playing.attacksTaken < attacks.size()) {
        const SentAttack attack = attacks[playing.attacksTaken++];
        playing.inputs.push_back({now, TakeAttack{}});
        if (const int rows = playing.ledger.receive(attack); rows > 0)
            m_model.receive(Attack{rows, attack.sender});
    }
    const WellIndex target = playing.round->targets().choose(playing.well, m_targeting, now).value_or(playing.target);
    if (std::exchange(playing.target, target) != target) {
        playing.inputs.push_back({now, ChooseTarget{target}});
        emit targetChanged();
    }
}

std::optional<Moves> StreamedWell::takeMoves(bool isUrgent)
{
    followRound();
    if (!m_playing || m_playing->hasReportedEnd)
        return std::nullopt;
    Playing& playing = *m_playing;
    const Game& game = m_model.game();
    if (!isUrgent && !game.isOver() && playing.inputs.empty() && game.time() < playing.reported + kLongestQuiet)
        return std::nullopt;
    playing.reported = game.time();
    playing.hasReportedEnd = game.isOver();
    return Moves{playing.well, playing.movesTaken++, game.time(), hashOf(game), std::exchange(playing.inputs, {})};
}

void StreamedWell::giveUp()
{
    m_model.catchUp();
    if (!m_playing || m_model.phase() != GameModel::Phase::Playing)
        return;
    m_model.stop();
    m_playing->inputs.push_back({m_model.game().time(), GiveUp{}});
}

void StreamedWell::finish()
{
    const std::optional<Playing> played = std::exchange(m_playing, std::nullopt);
    if (!played)
        return;
    if (played->round->match().roundWinner() != played->well)
        m_model.stop();
    else if (m_model.isRunning())
        m_model.receive(RivalOut{});
    else // It went out while the news of its win was on the way.
        m_model.load(played->round->recording().only(played->well));
}

void StreamedWell::noteRecord(const Record& record)
{
    if (!m_playing)
        return;
    if (const auto* key = std::get_if<KeyChange>(&record.what))
        m_playing->inputs.push_back({record.time, *key});
    else if (const auto* handling = std::get_if<Handling>(&record.what))
        m_playing->inputs.push_back({record.time, *handling});
}

void StreamedWell::noteLock(const Lock& lock)
{
    if (!m_playing)
        return;
    m_playing->ledger.send(m_playing->target, lock.sent);
    m_urgency.start();
}

} // namespace stackwell
