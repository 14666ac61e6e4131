#include "bundled_shapes.h"

#include "shape_set_format.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace stackwell {
namespace {

ShapeSet readBundled(const QString& key)
{
    return *readShapeSetFile(u":/shapes/%1.shapes"_s.arg(key));
}

} // namespace

QStringList bundledShapeSetKeys()
{
    return {u"tetrominoes"_s, u"starter"_s, u"pentominoes"_s, u"all"_s};
}

const ShapeSet& tetrominoes()
{
    static const ShapeSet set = readBundled(bundledShapeSetKeys().first());
    return set;
}

const ShapeSet& bundledShapeSet(const QString& key)
{
    // Most games need only the tetrominoes, so the other sets are read on first use, not at start-up.
    const qsizetype index = bundledShapeSetKeys().indexOf(key);
    if (index == 0)
        return tetrominoes();
    static const std::vector<ShapeSet> others = [] {
        std::vector<ShapeSet> sets;
        for (const QString& other : bundledShapeSetKeys().mid(1))
            sets.push_back(readBundled(other));
        return sets;
    }();
    return others.at(static_cast<std::size_t>(index - 1));
}

std::optional<QString> bundledKeyOf(const ShapeSet& set)
{
    const QString wanted = fingerprint(set);
    for (const QString& key : bundledShapeSetKeys()) {
        if (fingerprint(bundledShapeSet(key)) == wanted)
            return key;
    }
    return std::nullopt;
}

Result<ShapeSet> loadShapeSet(const QString& keyOrPath)
{
    if (const QString key = keyOrPath.toLower(); bundledShapeSetKeys().contains(key))
        return bundledShapeSet(key);
    if (!QFileInfo::exists(keyOrPath)) {
        const QString cause = QCoreApplication::translate("Shapes", "no such file, and not one of the sets %1");
        return Error{cause.arg(bundledShapeSetKeys().join(u", ")), 0, keyOrPath};
    }
    return readShapeSetFile(keyOrPath);
}

} // namespace stackwell
