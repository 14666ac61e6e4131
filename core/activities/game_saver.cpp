#include "game_saver.h"

#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kAutosaveInterval = 3s;

} // namespace

GameSaver::GameSaver(SavedGames& saves, GameId id, Snapshot snapshot, QObject* parent)
    : QObject(parent)
    , m_saves(saves)
    , m_id(id)
    , m_snapshot(std::move(snapshot))
    , m_autosave(this)
{
    m_autosave.setInterval(kAutosaveInterval);
    connect(&m_autosave, &QTimer::timeout, this, &GameSaver::save);
}

GameSaver::~GameSaver()
{
    release();
}

void GameSaver::beginNewGame()
{
    m_startedAt = QDateTime::currentDateTimeUtc();
}

void GameSaver::beginContinuedGame()
{
    m_continued = m_snapshot();
}

void GameSaver::setRunning(bool isRunning)
{
    if (isRunning && !m_isReleased)
        m_autosave.start();
    else
        m_autosave.stop();
}

void GameSaver::save()
{
    // Taking the snapshot brings the game up to date, which can end it and so release its save.
    if (std::optional<PackedRecording> game = m_snapshot(); game && !m_isReleased && game != m_lastSaved) {
        m_lastSaved = game;
        m_saves.save(std::move(*game));
    }
}

Failure GameSaver::saveAndWait()
{
    // The cause of an earlier failure may be gone by now.
    if (m_saves.lastFailure(m_id))
        m_lastSaved.reset();
    save();
    const std::optional<PackedRecording> game = m_snapshot();
    const Failure failure = game && game != m_continued && !m_isReleased ? m_saves.lastFailure(m_id) : std::nullopt;
    if (!failure)
        return std::nullopt;
    return Error{
        tr("This game cannot be saved. If you leave now, you lose what you have played since it was last saved.")
        + u"\n\n"_s + failure->message()};
}

void GameSaver::release()
{
    m_autosave.stop();
    if (!std::exchange(m_isReleased, true))
        m_saves.release(m_id);
}

void GameSaver::discard()
{
    if (!m_isReleased)
        m_saves.discard(m_id);
    release();
}

void GameSaver::replaceShortSaves(const std::function<bool(const RecordingSummary&)>& isReplaced)
{
    if (!m_startedAt || m_isReleased || !m_snapshot() || m_saves.lastFailure(m_id))
        return;
    for (const RecordingSummary& other : m_saves.list()) {
        const bool isShort = other.result().status == Status::Playing && other.time() < kLongGame;
        if (isShort && other.written <= *m_startedAt && isReplaced(other))
            m_saves.discard(other.id);
    }
}

} // namespace stackwell
