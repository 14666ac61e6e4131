#pragma once

#include "result.h"

#include <QMap>
#include <QObject>
#include <QSet>
#include <QStringList>

namespace stackwell {

/// Messages for the player about problems with their files. Each is shown once, and none interrupts a game.
class Notices : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// The notices not yet dismissed, oldest first. They are queued because the first ones come before there is a
    /// window.
    const QStringList& unread() const { return m_unread; }
    void dismissOldest();

    void tell(const QString& text);

    /// Adds nothing while a notice with the same cause is unread, because one full disk makes every file fail in turn.
    void writeFailed(const Error& error);
    /// Takes away the notice of that failure, if it is still unread.
    void withdraw(const Error& failure);
    /// For a file that is found, when it is read, to be one that cannot be written. This is told once.
    void cannotWrite(const Error& error);

    /// Keeps a copy of the damaged file, and tells the player unless an earlier run did. Returns false if no copy could
    /// be made.
    bool fileIsDamaged(const QString& path, const QByteArray& bytes, const QList<Error>& problems);

signals:
    void changed();

private:
    static QString textOfFailure(const Error& error);

    QStringList m_unread;
    QSet<QString> m_told;
    QMap<QString, QString> m_lastNoticeOfCause;
};

} // namespace stackwell
