#include "storage_paths.h"

#include <QStandardPaths>

namespace stackwell {

StoragePaths StoragePaths::standard()
{
    const auto under = [](QStandardPaths::StandardLocation location) -> QString {
        return QStandardPaths::writableLocation(location) + u"/stackwell"_s;
    };
    return {under(QStandardPaths::GenericConfigLocation), under(QStandardPaths::GenericDataLocation),
            Deletion::ToTrash};
}

} // namespace stackwell
