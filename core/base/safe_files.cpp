#include "safe_files.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSaveFile>

namespace stackwell {
namespace {

struct SafeFiles {
    Q_DECLARE_TR_FUNCTIONS(SafeFiles)
};

/// A process killed while taking a lock leaves an empty lock file, which can be recognised as stale only by its age. A
/// short time is safe, because the operating system does not release a lock whose owner is still running.
constexpr int kStaleLockMs = 500;

/// The suffix is not ".lock", because QSettings uses that for its own lock file.
QString guardPath(const QString& path)
{
    return path + u".guard"_s;
}

bool makeFolderFor(const QString& path)
{
    return QDir().mkpath(QFileInfo(path).absolutePath());
}

} // namespace

Failure writeAtomically(const QString& path, const QByteArray& bytes)
{
    if (path.isEmpty())
        return Error{SafeFiles::tr("the name of the file is empty")};
    // Replacing a pipe or a device would put a plain file in its place.
    if (const QFileInfo target(path); target.exists() && !target.isFile() && !target.isDir()) {
        QFile stream(path);
        if (stream.open(QIODevice::WriteOnly) && stream.write(bytes) == bytes.size() && stream.flush())
            return std::nullopt;
        return Error{SafeFiles::tr("cannot be written: %1").arg(stream.errorString()), 0, path};
    }
    if (!makeFolderFor(path))
        return explainWriteFailure(path);
    QSaveFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return Error{SafeFiles::tr("cannot be written: %1").arg(file.errorString()), 0, path};
    // For a write that the disk cut short, Qt's own text is only "Unknown error".
    const bool isWritten = file.write(bytes) == bytes.size() && file.flush() && file.commit();
    return isWritten ? Failure() : explainWriteFailure(path);
}

Result<Backup> setAside(const QString& path, const QByteArray& bytes)
{
    const QByteArray hash = QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).first(4).toHex();
    const QString copy = path + u".damaged-"_s + QString::fromLatin1(hash);
    if (QFileInfo::exists(copy))
        return Backup{copy, false};
    if (const Failure failure = writeAtomically(copy, bytes))
        return *failure;
    return Backup{copy, true};
}

bool hasBeenSetAside(const QString& path)
{
    const QFileInfo file(path);
    return !file.dir().entryList({file.fileName() + u".damaged-*"_s}, QDir::Files).isEmpty();
}

Result<std::unique_ptr<QLockFile>> lockAgainstOtherCopies(const QString& path, std::chrono::milliseconds patience)
{
    auto lock = std::make_unique<QLockFile>(guardPath(path));
    lock->setStaleLockTime(kStaleLockMs);
    if (makeFolderFor(path) && lock->tryLock(patience))
        return lock;
    if (lock->error() == QLockFile::LockFailedError)
        return Error{SafeFiles::tr("another running copy of Stackwell is using it"), 0, path};
    return explainWriteFailure(path);
}

bool isLockedByAnyCopy(const QString& path)
{
    if (!QFileInfo::exists(guardPath(path)))
        return false;
    QLockFile lock(guardPath(path));
    lock.setStaleLockTime(kStaleLockMs);
    return !lock.tryLock() && lock.error() == QLockFile::LockFailedError;
}

Error explainWriteFailure(const QString& path)
{
    const QFileInfo file(path);
    const QFileInfo folder(file.absolutePath());
    if (!folder.isDir())
        return {SafeFiles::tr("its folder cannot be created"), 0, path};
    if (!folder.isWritable())
        return {SafeFiles::tr("its folder is read-only"), 0, path};
    if (file.exists() && !file.isWritable())
        return {SafeFiles::tr("the file is read-only"), 0, path};
    return {SafeFiles::tr("writing failed; the disk may be full"), 0, path};
}

} // namespace stackwell
