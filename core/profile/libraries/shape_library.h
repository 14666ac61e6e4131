#pragma once

#include "notices.h"
#include "shape.h"

namespace stackwell {

/// A shape set and its key, which is either a bundled set's key or the name of a file in the player's folder.
struct NamedShapeSet {
    QString key;
    ShapeSet set;
    bool isBundled = false;
};

/// The bundled sets and the player's own.
class ShapeLibrary : public QObject {
    Q_OBJECT

public:
    ShapeLibrary(QString folder, Notices& notices, QObject* parent = nullptr);

    /// Returns all sets, bundled ones first. A file that cannot be read is skipped and left as it is, and the player is
    /// told why.
    QList<NamedShapeSet> sets() const;
    std::optional<ShapeSet> find(const QString& key) const;

    /// Returns a random key for a new set. The key is a file name, so it is never made from the name that the player
    /// typed.
    static QString freshKey();

    Failure save(const QString& key, const ShapeSet& set);
    Failure remove(const QString& key);

signals:
    void changed();

private:
    QStringList ownKeys() const;

    QString m_folder;
    Notices& m_notices;
};

} // namespace stackwell
