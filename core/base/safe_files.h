#pragma once

#include "result.h"

#include <QByteArray>
#include <QLockFile>

#include <memory>

namespace stackwell {

/// All of it or none of it, making the folder if need be.
Failure writeAtomically(const QString& path, const QByteArray& bytes);

struct Backup {
    QString path;
    bool isNew = false; ///< False if these very bytes were set aside before, and the player has been told.
};

/// Keeps a copy of a damaged file next to it, named after its contents.
Result<Backup> setAside(const QString& path, const QByteArray& bytes);

bool hasBeenSetAside(const QString& path);

/// Keeps other running copies away from `path` for as long as it lives. A killed process leaves no lock that counts.
Result<std::unique_ptr<QLockFile>> lockAgainstOtherCopies(const QString& path, std::chrono::milliseconds patience);
bool isLockedByAnyCopy(const QString& path);

/// Why a write failed, where the call that failed does not say.
Error explainWriteFailure(const QString& path);

} // namespace stackwell
