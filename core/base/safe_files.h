#pragma once

#include "result.h"

#include <QByteArray>
#include <QLockFile>

#include <memory>

namespace stackwell {

/// Writes the whole file or leaves it unchanged. Creates the folder if it is missing.
Failure writeAtomically(const QString& path, const QByteArray& bytes);

struct Backup {
    QString path;
    bool isNew = false; ///< False if the same bytes were set aside before, so the player has already been told.
};

/// Keeps a copy of a damaged file next to it, named after its contents.
Result<Backup> setAside(const QString& path, const QByteArray& bytes);

bool hasBeenSetAside(const QString& path);

/// Keeps other running copies of the game away from `path` for as long as the returned lock lives. A lock left by a
/// killed process is ignored.
Result<std::unique_ptr<QLockFile>> lockAgainstOtherCopies(const QString& path, std::chrono::milliseconds patience);
bool isLockedByAnyCopy(const QString& path);

/// Works out why writing to `path` failed, for calls that give no reason themselves.
Error explainWriteFailure(const QString& path);

} // namespace stackwell
