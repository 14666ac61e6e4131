#include "shape_library.h"

#include "bundled_shapes.h"
#include "safe_files.h"
#include "shape_set_format.h"
#include "text_input.h"

#include <QDir>
#include <QUuid>

#include <algorithm>

namespace stackwell {

ShapeLibrary::ShapeLibrary(QString folder, Notices& notices, QObject* parent)
    : QObject(parent)
    , m_folder(std::move(folder))
    , m_notices(notices)
{
}

QList<NamedShapeSet> ShapeLibrary::sets() const
{
    QList<NamedShapeSet> own;
    for (const QString& key : ownKeys()) {
        if (const std::optional<ShapeSet> set = find(key))
            own.append({key, *set, false});
    }
    std::stable_sort(own.begin(), own.end(), [](const NamedShapeSet& a, const NamedShapeSet& b) {
        return toQString(a.set.name).localeAwareCompare(toQString(b.set.name)) < 0;
    });

    QList<NamedShapeSet> bundled;
    for (const QString& key : bundledShapeSetKeys())
        bundled.append({key, bundledShapeSet(key), true});
    return bundled + own;
}

std::optional<ShapeSet> ShapeLibrary::find(const QString& key) const
{
    if (bundledShapeSetKeys().contains(key))
        return bundledShapeSet(key);
    if (!ownKeys().contains(key))
        return std::nullopt;
    const Result<ShapeSet> set = readShapeSetFile(QDir(m_folder).filePath(key));
    if (set)
        return *set;
    m_notices.tell(set.error().message());
    return std::nullopt;
}

QString ShapeLibrary::freshKey()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12) + u".shapes"_s;
}

Failure ShapeLibrary::save(const QString& key, const ShapeSet& set)
{
    Failure failure = writeAtomically(QDir(m_folder).filePath(key), formatShapeSet(set).toUtf8());
    emit changed();
    return failure;
}

Failure ShapeLibrary::remove(const QString& key)
{
    const QString path = QDir(m_folder).filePath(key);
    if (QFile::exists(path) && !QFile::remove(path))
        return explainWriteFailure(path);
    emit changed();
    return std::nullopt;
}

QStringList ShapeLibrary::ownKeys() const
{
    return QDir(m_folder).entryList({u"*.shapes"_s}, QDir::Files, QDir::Name);
}

} // namespace stackwell
