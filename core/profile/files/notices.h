#pragma once

#include "result.h"

#include <QObject>
#include <QSet>
#include <QStringList>

namespace stackwell {

/// What the player should hear about their files: each thing once, and none of it stops a game.
class Notices : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Oldest first. Notices wait here, because the first ones come before there is a window.
    const QStringList& unread() const { return m_unread; }
    void dismissOldest();

    void tell(const QString& text);

    /// Only the first is told: one full disk fails every file in turn.
    void writeFailed(const Error& error);

    /// Sets the file aside, and tells of it unless an earlier run did. False if no copy could be made.
    bool fileIsDamaged(const QString& path, const QByteArray& bytes, const QList<Error>& problems);

signals:
    void changed();

private:
    QStringList m_unread;
    QSet<QString> m_told;
    bool m_toldOfWriteFailure = false;
};

} // namespace stackwell
