#include "notices.h"

#include "safe_files.h"

#include <QDir>
#include <QFileInfo>

namespace stackwell {

void Notices::dismissOldest()
{
    if (m_unread.isEmpty())
        return;
    m_unread.removeFirst();
    emit changed();
}

void Notices::tell(const QString& text)
{
    if (m_told.contains(text))
        return;
    m_told.insert(text);
    m_unread.append(text);
    emit changed();
}

void Notices::writeFailed(const Error& error)
{
    QString& notice = m_lastNoticeOfCause[error.cause];
    if (m_unread.contains(notice))
        return;
    notice = textOfFailure(error);
    m_unread.append(notice);
    emit changed();
}

void Notices::withdraw(const Error& failure)
{
    if (m_unread.removeAll(textOfFailure(failure)) > 0)
        emit changed();
}

QString Notices::textOfFailure(const Error& error)
{
    return tr("Stackwell cannot save. You can play on, but what is new will be gone when you quit.\n%1")
        .arg(error.message());
}

void Notices::cannotWrite(const Error& error)
{
    if (m_told.contains(error.message()))
        return;
    m_told.insert(error.message());
    writeFailed(error);
}

bool Notices::fileIsDamaged(const QString& path, const QByteArray& bytes, const QList<Error>& problems)
{
    const Result<Backup> backup = setAside(path, bytes);
    if (backup && !backup->isNew)
        return true;

    QString text = problems.first().inFile(path).message();
    if (problems.size() > 1)
        text += u' ' + tr("(and %n more problem(s))", nullptr, static_cast<int>(problems.size() - 1));
    if (backup) {
        text += u'\n'
            + tr("All that could be read is kept. The file as it was is now beside it, as %1.")
                  .arg(QFileInfo(backup->path).fileName());
    }
    tell(text);
    return static_cast<bool>(backup);
}

} // namespace stackwell
