#include "bot_process.h"

#include "text_input.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace stackwell {

namespace {

/// Gives the process a group of its own, which its children inherit.
void useOwnGroup([[maybe_unused]] QProcess& process)
{
#ifdef Q_OS_UNIX
    process.setChildProcessModifier([] { setpgid(0, 0); });
#endif
}

} // namespace

BotProcess::BotProcess(QObject* parent)
    : QProcess(parent)
{
    useOwnGroup(*this);
    useOwnGroup(m_guard);
    setStandardErrorFile(nullDevice());
}

BotProcess::~BotProcess()
{
    killAll();
    waitForFinished();
}

Failure BotProcess::launch(const BotProgram& program)
{
    const QStringList words = splitCommand(program.command);
    const QString name = words.value(0);
    if (!program.folder.isEmpty() && !QFileInfo(program.folder).isDir())
        return Error{tr("there is no folder %1").arg(quoted(program.folder))};

    // A path counts from where the game runs, as a shell would complete it, or else from the bot's folder.
    const bool isPath = QDir::fromNativeSeparators(name).contains(u'/');
    QString path = QStandardPaths::findExecutable(isPath ? QFileInfo(name).absoluteFilePath() : name);
    if (path.isEmpty() && !program.folder.isEmpty())
        path = QStandardPaths::findExecutable(QDir(program.folder).absoluteFilePath(name));
    if (path.isEmpty())
        return Error{tr("there is no program %1 that may be run").arg(quoted(name))};

    setWorkingDirectory(program.folder);
    start(path, words.mid(1));
    startGuard();
    return std::nullopt;
}

void BotProcess::killAll()
{
    m_guard.closeWriteChannel();
    m_guard.waitForFinished();
    kill();
}

/// The guard waits for the end of its input, which comes even if the game is killed, and then kills the bot's group.
void BotProcess::startGuard()
{
#ifdef Q_OS_UNIX
    if (processId() > 0)
        m_guard.start(u"/bin/sh"_s, {u"-c"_s, u"read line; kill -s KILL -- -%1"_s.arg(processId())});
#endif
}

} // namespace stackwell
