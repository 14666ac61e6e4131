#pragma once

#include "clock.h"
#include "profile.h"
#include "score_book.h"
#include "storage_paths.h"

#include <QByteArray>
#include <QProcessEnvironment>
#include <QTemporaryDir>

#include <atomic>

namespace stackwell {

class GameModel;
struct Profile;

/// A player's folders, in a temporary place.
class Sandbox {
public:
    StoragePaths paths() const { return {m_folder.filePath("config/stackwell"), m_folder.filePath("data/stackwell")}; }
    QString pathOf(const QString& name) const { return m_folder.filePath(name); }
    /// Makes a child process use these folders.
    QProcessEnvironment environment() const;

private:
    QTemporaryDir m_folder;
};

/// A clock that moves only when told to.
class ManualClock {
public:
    Clock clock()
    {
        return [this] { return ClockReading{m_steady, m_wall}; };
    }
    void advance(Duration duration);
    /// As if the model's timer kept firing.
    void pass(Duration duration, GameModel& model);
    /// As a computer does with its lid shut.
    void sleep(Duration duration) { m_wall = m_wall.load() + duration; }

private:
    // A room that is hosted reads the clock on its own thread.
    std::atomic<Duration> m_steady{};
    std::atomic<Duration> m_wall{};
};

void writeBytes(const QString& path, const QByteArray& bytes);
QByteArray bytesOf(const QString& path);
QString samplePath(const QString& name);

/// A Marathon result; its date follows from its id.
FinishedGame finishedMarathon(quint64 id, Points score, const QString& name = "Ada");
TableId marathonTable();
/// Enters the game, and says whether it has reached the disk.
bool addAndWait(Profile& profile, const FinishedGame& game);
/// The same, in a copy of the program that runs only for that.
bool addAndWait(const Sandbox& sandbox, const FinishedGame& game);

} // namespace stackwell
