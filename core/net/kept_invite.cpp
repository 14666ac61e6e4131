#include "kept_invite.h"

#include "safe_files.h"
#include "text_input.h"

#include <QDir>
#include <QFileInfo>

namespace stackwell {

Result<std::optional<Invite>> readKeptInvite(const QString& path)
{
    constexpr qint64 kMaxInviteFileBytes = 4096;
    const Result<QString> text = QFileInfo::exists(path) ? readTextFile(path, kMaxInviteFileBytes) : QString();
    if (!text)
        return text.error();
    if (text->trimmed().isEmpty())
        return std::optional<Invite>();
    const Result<Invite> invite = findInvite(*text);
    return invite ? Result<std::optional<Invite>>(*invite) : invite.error().inFile(path);
}

Failure keepInvite(const QString& path, const Invite& invite)
{
    if (const Result<std::optional<Invite>> kept = readKeptInvite(path); kept && *kept == invite)
        return std::nullopt;
    // The atomic write takes over the permissions of the file that it replaces.
    QDir().mkpath(QFileInfo(path).absolutePath());
    if (QFile empty(path); empty.open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner))
        empty.close();
    return writeAtomically(path, invite.text().toUtf8() + '\n');
}

} // namespace stackwell
