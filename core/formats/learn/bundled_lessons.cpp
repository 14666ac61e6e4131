#include "bundled_lessons.h"

#include <QCoreApplication>
#include <QDir>

namespace stackwell {

const QList<Pack>& bundledChapters()
{
    static const QList<Pack> chapters = [] {
        QList<Pack> packs;
        for (const QFileInfo& file : QDir(u":/lessons"_s).entryInfoList(QDir::Files, QDir::Name))
            packs.append(*readPackFile(file.filePath()));
        return packs;
    }();
    return chapters;
}

QString translatedTeaching(const QString& text)
{
    // cmake/TeachingTexts.cmake lists these texts for the catalogues.
    return QCoreApplication::translate("Teaching", text.toUtf8().constData());
}

} // namespace stackwell
