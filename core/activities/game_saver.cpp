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
    if (std::optional<PackedRecording> game = m_snapshot(); game && !m_isReleased)
        m_saves.save(std::move(*game));
}

Failure GameSaver::saveAndWait()
{
    save();
    const Failure failure = m_isReleased || !m_snapshot() ? std::nullopt : m_saves.lastFailure(m_id);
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

void GameSaver::discardOutgrown(const std::function<bool(const RecordingSummary&)>& isOutgrown)
{
    if (m_isReleased || !m_snapshot() || m_saves.lastFailure(m_id))
        return;
    for (const RecordingSummary& other : m_saves.list()) {
        const bool isShort = other.result().status == Status::Playing && other.time < kLongGame;
        if (isShort && other.written <= m_startedAt && isOutgrown(other))
            m_saves.discard(other.id);
    }
}

} // namespace stackwell
