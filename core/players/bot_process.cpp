#include "bot_process.h"

#include "text_input.h"

#include <QDir>
#include <QFileInfo>
#include <QStandardPaths>

#ifdef Q_OS_UNIX
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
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
    startGuarded(path, words.mid(1));
    return std::nullopt;
}

void BotProcess::killAll()
{
    m_guard.closeWriteChannel();
    m_guard.waitForFinished();
    m_job.reset();
    kill();
}

#ifdef Q_OS_WIN

/// The bot and its children belong to a job, which the system ends when its handle closes, even if the game is killed.
void BotProcess::startGuarded(const QString& path, const QStringList& arguments)
{
    m_job.reset(CreateJobObjectW(nullptr, nullptr), CloseHandle);
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION limits{};
    limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE;
    SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &limits, sizeof limits);

    // It waits until it is in the job, so that no child of it can start outside.
    const PROCESS_INFORMATION* started = nullptr;
    setCreateProcessArgumentsModifier([&started](CreateProcessArguments* call) {
        call->flags |= CREATE_SUSPENDED;
        started = call->processInformation;
    });
    start(path, arguments);
    setCreateProcessArgumentsModifier({});
    if (processId() > 0) {
        AssignProcessToJobObject(m_job.get(), started->hProcess);
        ResumeThread(started->hThread);
    }
}

#else

/// The guard waits for the end of its input, which comes even if the game is killed, and then kills the bot's group.
void BotProcess::startGuarded(const QString& path, const QStringList& arguments)
{
    start(path, arguments);
    if (processId() > 0)
        m_guard.start(u"/bin/sh"_s, {u"-c"_s, u"read line; kill -s KILL -- -%1"_s.arg(processId())});
}

#endif

} // namespace stackwell
