#pragma once

#include "result.h"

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

    /// Reports only the first failure, because one full disk makes every file fail in turn.
    void writeFailed(const Error& error);

    /// Keeps a copy of the damaged file, and tells the player unless an earlier run did. Returns false if no copy could
    /// be made.
    bool fileIsDamaged(const QString& path, const QByteArray& bytes, const QList<Error>& problems);

signals:
    void changed();

private:
    QStringList m_unread;
    QSet<QString> m_told;
    bool m_toldOfWriteFailure = false;
};

} // namespace stackwell
