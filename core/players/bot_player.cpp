#include "bot_player.h"

#include "game_model.h"
#include "opponent.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

constexpr int kKeysInTimePerPiece = 12;
/// A person soft-drops with one long press, so this many rows take only the time of one key.
constexpr int kSoftDropRowsPerKey = 8;

} // namespace

BotPlayer::BotPlayer(GameModel& model, Opponent& opponent, Duration timePerPiece, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_opponent(opponent)
    , m_timePerPiece(timePerPiece)
    , m_timer(this)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &BotPlayer::pressNextKey);
    connect(&opponent, &Opponent::decided, this, &BotPlayer::takeDecision);
    connect(&model, &GameModel::gameReplaced, this, [this] { m_pilot.reset(); });
    connect(&model, &GameModel::pieceLocked, this, [this] { m_pilot.reset(); });
    connect(&model, &GameModel::pieceAppeared, this, &BotPlayer::goOn);
    connect(&model, &GameModel::phaseChanged, this, &BotPlayer::goOn);
}

void BotPlayer::goOn()
{
    if (m_model.phase() != GameModel::Phase::Playing || !m_model.game().field().piece()) {
        m_timer.stop();
        m_thinksAbout.reset();
        m_opponent.stopThinking();
    } else if (m_pilot) {
        wait(timePerKey());
    } else if (const int number = m_model.game().tally().pieces; m_thinksAbout != number) {
        // If the opponent is still thinking, the previous piece locked by itself before it answered.
        if (std::exchange(m_thinksAbout, number))
            m_opponent.stopThinking();
        m_opponent.think(m_model.game());
    }
}

void BotPlayer::takeDecision(const Decision& decision)
{
    m_thinksAbout.reset();
    const Game& game = m_model.game();
    m_pilot.emplace(game, decision);
    const Time appeared = game.field().lastLock() ? game.field().lastLock()->time : Time::zero();
    const auto keys = std::ranges::count_if(decision.placement.keys, [](Action key) { return key != Action::SoftDrop; })
        + (decision.holds ? 1 : 0);
    wait(appeared + m_timePerPiece - keys * timePerKey() - m_model.elapsed());
}

void BotPlayer::pressNextKey()
{
    m_model.catchUp();
    const std::optional<Action> key = m_pilot && m_model.isRunning() ? m_pilot->nextKey(m_model.game()) : std::nullopt;
    if (!key)
        return;
    m_model.tap(*key);
    if (m_pilot && m_model.isRunning())
        wait(timePerKey() / (key == Action::SoftDrop ? kSoftDropRowsPerKey : 1));
}

Duration BotPlayer::timePerKey() const
{
    return m_timePerPiece / kKeysInTimePerPiece;
}

void BotPlayer::wait(Duration duration)
{
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(duration, Duration::zero())));
}

} // namespace stackwell
