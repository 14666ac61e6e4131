#include "game_keeper.h"

#include "fresh_numbers.h"
#include "player_name.h"

namespace stackwell {
namespace {

constexpr std::chrono::milliseconds kAutosaveInterval = 3s;

/// A game this long is never dropped for another: only its end or the player's word removes its save.
constexpr Duration kLongGame = 3min;
/// A run that is given up sooner would only push better games out of the latest replays.
constexpr int kFewestPiecesWorthReplaying = 10;

} // namespace

GameKeeper::GameKeeper(GameModel& model, Profile& profile)
    : m_model(model)
    , m_profile(profile)
    , m_autosave(this)
{
    m_autosave.setInterval(kAutosaveInterval);
    connect(&m_autosave, &QTimer::timeout, this, [this] {
        m_model.catchUp();
        save();
    });
    connect(&m_model, &GameModel::phaseChanged, this, &GameKeeper::followPhase);
    connect(&m_model, &GameModel::gameEnded, this, &GameKeeper::enterResult);
    connect(&profile.playStyle, &PlayStyle::handlingChanged, this,
            [this] { m_model.setHandling(m_profile.playStyle.handling()); });
}

void GameKeeper::start(Setup setup)
{
    leave();
    if (!setup.seedIsChosen)
        setup.seed = freshSeed();
    const StartCountdown when = m_profile.preferences.get(pref::kStartCountdown);
    const bool countsDown =
        when == StartCountdown::Always || (when == StartCountdown::TimedModes && mode(setup.mode).racesTheClock());
    m_startedAt = QDateTime::currentDateTimeUtc();
    m_model.start(freshGameId(), std::move(setup), m_profile.playStyle.handling(), countsDown ? kCountdownLength : 0ms);
}

void GameKeeper::startOver(Setup setup)
{
    if (m_model.isInProgress() && m_model.game().time() < kLongGame) {
        if (m_model.game().tally().pieces >= kFewestPiecesWorthReplaying)
            m_profile.keepReplay(m_model.closedRecording());
        m_profile.saves.discard(m_model.gameId());
        m_model.clear();
    }
    start(std::move(setup));
}

bool GameKeeper::continueGame(GameId id)
{
    leave();
    Result<Recording> recording = m_profile.saves.claim(id);
    if (!recording) {
        m_profile.notices.tell(recording.error().message());
        return false;
    }
    m_startedAt.reset();
    m_model.load(std::move(*recording));
    m_model.setHandling(m_profile.playStyle.handling());
    return true;
}

void GameKeeper::practise(Recording recording)
{
    if (m_model.isPractice() && m_model.recording().isUntouched()) {
        m_profile.saves.discard(m_model.gameId());
        m_model.clear();
    }
    leave();
    recording.id = freshGameId();
    m_startedAt = QDateTime::currentDateTimeUtc();
    m_model.load(std::move(recording));
    m_model.setHandling(m_profile.playStyle.handling());
    m_model.resume();
}

void GameKeeper::resume()
{
    m_model.resume(m_profile.preferences.get(pref::kPauseCountdown) ? kCountdownLength : 0ms);
}

void GameKeeper::leave()
{
    m_model.pause();
    if (m_model.isPractice() && m_model.recording().isEmpty())
        m_profile.saves.discard(m_model.gameId());
    // What a game of Practice is worth cannot be told from its length.
    if (m_profile.saves.release() && m_model.isInProgress() && !m_model.isPractice())
        dropOutgrownSaves();
    m_model.clear();
}

void GameKeeper::saveNow()
{
    m_model.pause();
    m_profile.saves.finishWriting();
    m_profile.preferences.flush();
}

QList<RecordingSummary> GameKeeper::savedGames()
{
    QList<RecordingSummary> games = m_profile.saves.list();
    // A kill between entering a result and removing its save leaves both.
    games.removeIf([this](const RecordingSummary& game) {
        const bool isCounted = m_profile.scores.book().hasCounted(game.id);
        if (isCounted && m_profile.scores.isAllWritten())
            m_profile.saves.discard(game.id);
        return isCounted;
    });
    return games;
}

void GameKeeper::discardSavedGame(GameId id)
{
    m_profile.saves.discard(id);
}

void GameKeeper::renameResult(const QString& name)
{
    const QString kept = playerNameOrDefault(name);
    if (m_model.phase() != GameModel::Phase::Over)
        return;
    m_profile.scores.rename(m_model.gameId(), kept);
    m_profile.preferences.set(pref::kPlayerName, kept);
}

void GameKeeper::followPhase(GameModel::Phase phase)
{
    if (m_model.isRunning())
        m_autosave.start();
    else
        m_autosave.stop();
    if (phase == GameModel::Phase::Paused)
        save();
}

void GameKeeper::save()
{
    if (m_model.isInProgress())
        m_profile.saves.save(m_model.closedPackedRecording());
}

void GameKeeper::enterResult()
{
    const Game& game = m_model.game();
    const GameId id = m_model.gameId();
    m_profile.keepReplay(m_model.closedRecording());
    if (m_model.isPractice()) {
        m_profile.saves.discard(id);
        emit resultEntered({Placing::Kind::Practice});
        return;
    }
    const FinishedGame result =
        finishedGame(game, id, m_profile.preferences.playerName(), QDateTime::currentDateTimeUtc());
    if (m_profile.scores.add(result))
        m_profile.saves.discard(id);
    else
        m_profile.saves.save(m_model.closedPackedRecording()); // Continuing it later enters the result.
    Placing placing;
    if (result.table) {
        const std::optional<int> rank = m_profile.scores.book().rankOf(*result.table, id);
        placing.kind = rank ? Placing::Kind::Ranked : Placing::Kind::OutsideTable;
        placing.rank = rank.value_or(0);
        const QList<ScoreEntry> ranking = m_profile.scores.book().ranking(*result.table);
        if (const qsizetype bestOther = rank == 1 ? 1 : 0; bestOther < ranking.size())
            placing.bestBefore = ranking[bestOther];
    } else if (game.setup().isRanked()) {
        placing.kind = Placing::Kind::Unfinished;
    }
    emit resultEntered(placing);
}

/// Each kind of game keeps one save, so a new game takes the place of a short one that it has outgrown. What another
/// copy saved in the meantime is not in its place.
void GameKeeper::dropOutgrownSaves()
{
    if (!m_startedAt)
        return;
    const Game& game = m_model.game();
    for (const RecordingSummary& other : m_profile.saves.list()) {
        const bool isOlder = other.id != m_model.gameId() && other.written <= *m_startedAt;
        const bool isOutgrown = other.result.status == Status::Playing && other.time < kLongGame
            && other.result.pieces <= game.tally().pieces;
        if (TableId(other.setup) == TableId(game.setup()) && isOlder && isOutgrown)
            m_profile.saves.discard(other.id);
    }
}

} // namespace stackwell
