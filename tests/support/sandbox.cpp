#include "sandbox.h"

#include "bundled_shapes.h"
#include "game_model.h"
#include "profile.h"
#include "safe_files.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>

namespace stackwell {

QProcessEnvironment Sandbox::environment() const
{
    QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
    variables.insert("HOME", m_folder.path());
    variables.insert("XDG_CONFIG_HOME", pathOf("config"));
    variables.insert("XDG_DATA_HOME", pathOf("data"));
    return variables;
}

void ManualClock::advance(Duration duration)
{
    m_steady = m_steady.load() + duration;
    m_wall = m_wall.load() + duration;
}

void ManualClock::pass(Duration duration, GameModel& model)
{
    while (duration > 0s) {
        const Duration step = std::min<Duration>(duration, 1s);
        advance(step);
        duration -= step;
        model.catchUp();
    }
}

void writeBytes(const QString& path, const QByteArray& bytes)
{
    if (const Failure failure = writeAtomically(path, bytes))
        qFatal("%s", qPrintable(failure->message()));
}

QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString samplePath(const QString& name)
{
    // On Windows this adds the drive, which a program that starts on another one needs.
    return QFileInfo(SAMPLES_FOLDER).absoluteFilePath() + '/' + name;
}

FinishedGame finishedMarathon(quint64 id, Points score, const QString& name)
{
    const QDateTime date = QDateTime::fromString("2026-01-01T00:00:00Z", Qt::ISODate).addSecs(static_cast<qint64>(id));
    return {{GameId{id}, name, score, 12, 2, 65s, date}, 30, marathonTable(), {}};
}

bool addAndWait(Profile& profile, const FinishedGame& game)
{
    profile.scores.add(game);
    const Failure failure = profile.flush();
    // The notice of a failure is posted from another thread.
    QCoreApplication::processEvents();
    return !failure;
}

bool addAndWait(const Sandbox& sandbox, const FinishedGame& game)
{
    Profile profile(sandbox.paths());
    return addAndWait(profile, game);
}

TableId marathonTable()
{
    return TableId(defaultSetup(ModeId::Marathon, tetrominoes()));
}

} // namespace stackwell
