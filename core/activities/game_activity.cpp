#include "game_activity.h"

#include "fresh_numbers.h"
#include "player_name.h"

#include <utility>

namespace stackwell {

namespace {

/// A run that is given up sooner would only push better games out of the latest replays.
constexpr int kFewestPiecesWorthReplaying = 10;

Duration startCountdownOf(const Setup& setup, const Preferences& preferences)
{
    const StartCountdown when = preferences.get(pref::kStartCountdown);
    const bool countsDown =
        when == StartCountdown::Always || (when == StartCountdown::TimedModes && mode(setup.mode).racesTheClock());
    return countsDown ? kCountdownLength : 0ms;
}

} // namespace

GameActivity::GameActivity(ActivityContext context, Origin origin, Recording recording)
    : m_context(std::move(context))
    , m_origin(origin)
    , m_initial{origin == Origin::Save ? recording.id : freshGameId(),
                std::move(recording.setup),
                {std::move(recording.wells.front())}}
    , m_model(m_context.clock, this)
    , m_saver(
          profile().saves, m_initial.id, [this] { return snapshot(); }, this)
{
    connect(&m_model, &GameModel::phaseChanged, this, [this](GameModel::Phase phase) {
        m_saver.setRunning(m_model.isRunning());
        if (phase == GameModel::Phase::Paused)
            m_saver.save();
    });
    connect(&m_model, &GameModel::gameEnded, this, &GameActivity::finish);
    connect(&profile().playStyle, &PlayStyle::handlingChanged, this,
            [this] { m_model.setHandling(profile().playStyle.handling()); });
}

void GameActivity::resume()
{
    m_model.resume(profile().preferences.get(pref::kPauseCountdown) ? kCountdownLength : 0ms);
}

void GameActivity::renamePlayer(const QString& name)
{
    if (m_model.phase() != GameModel::Phase::Over)
        return;
    const QString kept = playerNameOrDefault(name);
    profile().scores.rename(m_model.gameId(), kept);
    profile().preferences.set(pref::kPlayerName, kept);
}

void GameActivity::begin()
{
    Recording initial = std::exchange(m_initial, {});
    const Handling handling = profile().playStyle.handling();
    if (m_origin == Origin::New) {
        const Setup setup = forNewGame(initial.setup);
        m_model.start(initial.id, setup, handling, startCountdownOf(setup, profile().preferences));
        m_saver.beginNewGame();
        return;
    }
    m_model.load(std::move(initial));
    m_model.setHandling(handling);
    if (m_origin == Origin::Position)
        m_model.resume();
    else
        m_saver.beginContinuedGame();
}

Failure GameActivity::save(const Activity* next)
{
    if (isDroppedFor(next))
        return std::nullopt;
    m_model.pause();
    return m_saver.saveAndWait();
}

void GameActivity::leave(const Activity* next)
{
    if (m_model.isInProgress() && isDroppedFor(next)) {
        if (next == m_givenUpFor && m_model.game().tally().pieces >= kFewestPiecesWorthReplaying)
            profile().keepReplay(m_model.closedPackedRecording());
        m_saver.discard();
    }
    // Undo can take a saved game back to nothing. A save that the player continued stays all the same.
    if (m_model.isInProgress() && !isWorthKeeping() && m_origin != Origin::Save)
        m_saver.discard();
    m_saver.release();
    m_model.clear();
}

std::optional<TableId> GameActivity::scoreTable() const
{
    return m_model.hasGame() ? std::optional(TableId(m_model.game().setup())) : std::nullopt;
}

bool GameActivity::isDroppedFor(const Activity* next) const
{
    return next != nullptr && next == m_givenUpFor;
}

std::unique_ptr<Activity> GameActivity::givenUpFor(std::unique_ptr<Activity> next)
{
    if (m_model.game().time() < kLongGame)
        m_givenUpFor = next.get();
    return next;
}

std::optional<PackedRecording> GameActivity::snapshot()
{
    m_model.catchUp();
    if (!m_model.hasGame() || !(isWorthKeeping() || m_origin == Origin::Save))
        return std::nullopt;
    return m_model.closedPackedRecording();
}

void GameActivity::finish()
{
    if (!isWorthKeeping()) {
        m_saver.discard();
        emit finished({Placing::Kind::NothingPlayed});
        return;
    }
    profile().keepReplay(m_model.closedPackedRecording());
    const Placing placing = enterResult();
    emit finished(placing);
    if (placing.isRecord())
        emit recordSet();
}

} // namespace stackwell
