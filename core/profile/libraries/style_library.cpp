#include "style_library.h"

#include <QDir>
#include <Qt>

namespace stackwell {

namespace {

QString bundledStylePath(const QString& key)
{
    return u":/styles/%1.ini"_s.arg(key);
}

} // namespace

StyleLibrary::StyleLibrary(QString folder, Notices& notices)
    : m_folder(std::move(folder))
    , m_notices(notices)
{
}

QStringList StyleLibrary::bundledKeys()
{
    return {u"tile"_s, u"flat"_s, u"gem"_s, u"candy"_s, u"neon"_s, u"pixel"_s};
}

CellStyle StyleLibrary::usual()
{
    static const CellStyle style = *readCellStyleFile(bundledStylePath(bundledKeys().constFirst()));
    return style;
}

QStringList StyleLibrary::keys() const
{
    return bundledKeys() + QDir(m_folder).entryList({u"*.ini"_s}, QDir::Files, QDir::Name);
}

std::optional<CellStyle> StyleLibrary::find(const QString& key) const
{
    const bool isBundled = bundledKeys().contains(key, Qt::CaseInsensitive);
    const Result<CellStyle> style =
        readCellStyleFile(isBundled ? bundledStylePath(key.toLower()) : QDir(m_folder).filePath(key));
    if (style)
        return *style;
    m_notices.tell(style.error().message());
    return std::nullopt;
}

} // namespace stackwell
