#include "game_keeper.h"

#include "player_name.h"

#include <QRandomGenerator>

namespace stackwell {
namespace {

constexpr std::chrono::milliseconds kAutosaveInterval = 3s;

/// A game this long is never dropped for another: only its end or the player's word removes its save.
constexpr Duration kLongGame = 3min;
/// A run that is given up sooner would only push better games out of the latest replays.
constexpr int kFewestPiecesWorthReplaying = 10;

quint64 freshNumber()
{
    return QRandomGenerator::system()->generate64();
}

} // namespace

GameKeeper::GameKeeper(GameModel& model, Profile& profile)
    : m_model(model)
    , m_preferences(profile.preferences)
    , m_scores(profile.scores)
    , m_replays(profile.replays)
    , m_saves(profile.saves)
    , m_notices(profile.notices)
    , m_preferredHandling(m_preferences.handling())
    , m_autosave(this)
{
    m_autosave.setInterval(kAutosaveInterval);
    connect(&m_autosave, &QTimer::timeout, this, [this] {
        m_model.catchUp();
        save();
    });
    connect(&m_model, &GameModel::phaseChanged, this, &GameKeeper::followPhase);
    connect(&m_model, &GameModel::gameEnded, this, &GameKeeper::enterResult);
    connect(&m_preferences, &Preferences::changed, this, &GameKeeper::followPreferences);
}

void GameKeeper::overridePreferences(const SetupFields& fields)
{
    m_handlingOverrides = fields;
    if (fields.contains(field::kKicks))
        m_kicksOverridden = m_preferences.get(pref::kKicks);
}

Setup GameKeeper::withPlayersKicks(Setup setup) const
{
    return m_kicksOverridden == m_preferences.get(pref::kKicks) ? setup
                                                                : withPreferredKicks(std::move(setup), m_preferences);
}

void GameKeeper::keepReplay(const Recording& recording)
{
    m_replays.add(recording);
    // Another copy may have added a result that ranks.
    m_scores.reload();
    if (const ScoreBook& book = m_scores.book(); m_scores.isWhole())
        m_replays.prune(book);
}

void GameKeeper::start(Setup setup)
{
    leave();
    if (!setup.seedIsChosen)
        setup.seed = Seed{freshNumber()};
    const StartCountdown when = m_preferences.get(pref::kStartCountdown);
    const bool countsDown =
        when == StartCountdown::Always || (when == StartCountdown::TimedModes && mode(setup.mode).racesTheClock());
    m_startedAt = QDateTime::currentDateTimeUtc();
    m_model.start(GameId{freshNumber()}, std::move(setup), handling(), countsDown ? kCountdownLength : 0ms);
}

void GameKeeper::startOver(Setup setup)
{
    if (m_model.isInProgress() && m_model.game().time() < kLongGame) {
        if (m_model.game().tally().pieces >= kFewestPiecesWorthReplaying)
            keepReplay(m_model.closedRecording());
        m_saves.discard(m_model.gameId());
        m_model.clear();
    }
    start(std::move(setup));
}

bool GameKeeper::continueGame(GameId id)
{
    leave();
    Result<Recording> recording = m_saves.claim(id);
    if (!recording) {
        m_notices.tell(recording.error().message());
        return false;
    }
    m_startedAt.reset();
    m_model.load(std::move(*recording));
    m_model.setHandling(handling());
    return true;
}

void GameKeeper::practise(Recording recording)
{
    if (m_model.isPractice() && m_model.recording().isUntouched()) {
        m_saves.discard(m_model.gameId());
        m_model.clear();
    }
    leave();
    recording.id = GameId{freshNumber()};
    m_startedAt = QDateTime::currentDateTimeUtc();
    m_model.load(std::move(recording));
    m_model.setHandling(handling());
    m_model.resume();
}

void GameKeeper::resume()
{
    m_model.resume(m_preferences.get(pref::kPauseCountdown) ? kCountdownLength : 0ms);
}

void GameKeeper::leave()
{
    m_model.pause();
    if (m_model.isPractice() && m_model.recording().isEmpty())
        m_saves.discard(m_model.gameId());
    // What a game of Practice is worth cannot be told from its length.
    if (m_saves.release() && m_model.isInProgress() && !m_model.isPractice())
        dropOutgrownSaves();
    m_model.clear();
}

void GameKeeper::saveNow()
{
    m_model.pause();
    m_saves.finishWriting();
    m_preferences.flush();
}

QList<RecordingSummary> GameKeeper::savedGames()
{
    QList<RecordingSummary> games = m_saves.list();
    // A kill between entering a result and removing its save leaves both.
    games.removeIf([this](const RecordingSummary& game) {
        const bool isCounted = m_scores.book().hasCounted(game.id);
        if (isCounted && m_scores.isAllWritten())
            m_saves.discard(game.id);
        return isCounted;
    });
    return games;
}

void GameKeeper::discardSavedGame(GameId id)
{
    m_saves.discard(id);
}

void GameKeeper::renameResult(const QString& name)
{
    const QString kept = playerNameOrDefault(name);
    if (m_model.phase() != GameModel::Phase::Over)
        return;
    m_scores.rename(m_model.gameId(), kept);
    m_preferences.set(pref::kPlayerName, kept);
}

Handling GameKeeper::handling() const
{
    const Result<Handling> overridden = parseHandling(m_handlingOverrides, m_preferredHandling);
    return overridden ? *overridden : m_preferredHandling;
}

void GameKeeper::followPreferences()
{
    if (m_preferences.handling() == m_preferredHandling)
        return;
    m_preferredHandling = m_preferences.handling();
    m_handlingOverrides.clear();
    m_model.setHandling(handling());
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
        m_saves.save(m_model.closedPackedRecording());
}

void GameKeeper::enterResult()
{
    const Game& game = m_model.game();
    const GameId id = m_model.gameId();
    keepReplay(m_model.closedRecording());
    if (m_model.isPractice()) {
        m_saves.discard(id);
        emit resultEntered({Placing::Kind::Practice});
        return;
    }
    const GameResult result = resultOf(game, id, m_preferences.playerName(), QDateTime::currentDateTimeUtc());
    if (m_scores.add(result))
        m_saves.discard(id);
    else
        m_saves.save(m_model.closedPackedRecording()); // Continuing it later enters the result.
    Placing placing;
    if (result.table) {
        const std::optional<int> rank = m_scores.book().rankOf(*result.table, id);
        placing.kind = rank ? Placing::Kind::Ranked : Placing::Kind::OutsideTable;
        placing.rank = rank.value_or(0);
        const QList<ScoreEntry> ranking = m_scores.book().ranking(*result.table);
        if (const qsizetype bestOther = rank == 1 ? 1 : 0; bestOther < ranking.size())
            placing.bestBefore = ranking[bestOther];
    } else if (game.setup().isRanked()) {
        placing.kind = Placing::Kind::Unfinished;
    }
    emit resultEntered(placing);
}

/// A mode keeps one save, so a new game takes the place of a short one that it has outgrown. What another copy saved
/// in the meantime is not in its place.
void GameKeeper::dropOutgrownSaves()
{
    if (!m_startedAt)
        return;
    const Game& game = m_model.game();
    for (const RecordingSummary& other : m_saves.list()) {
        const bool isOlder = other.id != m_model.gameId() && other.written <= *m_startedAt;
        const bool isOutgrown = other.standing.status == Status::Playing && other.time < kLongGame
            && other.standing.pieces <= game.tally().pieces;
        if (other.setup.mode == game.setup().mode && isOlder && isOutgrown)
            m_saves.discard(other.id);
    }
}

} // namespace stackwell
