#pragma once

#include "result.h"

#include <QString>

namespace stackwell {

/// Unpacks the variant of lz-string that is safe in a URI. Line breaks within it are ignored.
Result<QString> unpackLzString(QStringView packed, qsizetype mostCharacters);

} // namespace stackwell
