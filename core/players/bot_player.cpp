#include "bot_player.h"

#include "fresh_numbers.h"
#include "game_model.h"
#include "opponent.h"

#include <algorithm>
#include <utility>

namespace stackwell {

BotPlayer::BotPlayer(GameModel& model, Opponent& opponent, std::function<Tempo()> tempo, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_opponent(opponent)
    , m_tempo(std::move(tempo))
    , m_pace(freshSeed())
    , m_timer(this)
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, [this] { m_held ? releaseKey() : pressNextKey(); });
    connect(&opponent, &Opponent::decided, this, &BotPlayer::takeDecision);
    connect(&model, &GameModel::gameReplaced, this, [this] { m_pilot.reset(); });
    connect(&model, &GameModel::pieceLocked, this, [this] { m_pilot.reset(); });
    connect(&model, &GameModel::pieceAppeared, this, &BotPlayer::goOn);
    connect(&model, &GameModel::phaseChanged, this, &BotPlayer::goOn);
}

void BotPlayer::goOn()
{
    if (m_model.phase() != GameModel::Phase::Playing || !m_model.game().field().piece()) {
        // A pause lets go of every key.
        m_held.reset();
        m_timer.stop();
        m_thinksAbout.reset();
        m_opponent.stopThinking();
    } else if (m_pilot) {
        wait(m_betweenKeys);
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
    const KeyTiming timing = m_pace.timingOf(game, decision, m_tempo());
    m_betweenKeys = timing.between;
    wait(timing.first - m_model.elapsed());
}

void BotPlayer::pressNextKey()
{
    m_model.catchUp();
    const std::optional<KeyStroke> stroke =
        m_pilot && m_model.isRunning() ? m_pilot->nextStroke(m_model.game()) : std::nullopt;
    if (!stroke)
        return;
    if (stroke->heldFor > 0ms) {
        m_held = stroke;
        m_model.setKey(stroke->key, KeyState::Pressed);
        wait(stroke->heldFor);
        return;
    }
    // On a busy machine, a tap could otherwise last long enough to become a slide.
    m_model.freeze();
    m_model.tap(stroke->key);
    m_model.unfreeze();
    if (m_pilot && m_model.isRunning())
        wait(stroke->timeWith(m_betweenKeys));
}

void BotPlayer::releaseKey()
{
    const KeyStroke stroke = std::exchange(m_held, {}).value();
    m_model.setKey(stroke.key, KeyState::Released);
    if (m_pilot && m_model.isRunning())
        wait(stroke.timeWith(m_betweenKeys) - stroke.heldFor);
}

void BotPlayer::wait(Duration duration)
{
    m_timer.start(std::chrono::ceil<std::chrono::milliseconds>(std::max(duration, Duration::zero())));
}

} // namespace stackwell
