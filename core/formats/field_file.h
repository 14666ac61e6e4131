#pragma once

#include "result.h"
#include "setup.h"

#include <QString>

#include <optional>
#include <vector>

namespace stackwell {

/// A standard board to search for perfect clears on.
struct FieldFile {
    std::vector<Row> rows;       ///< From the floor up.
    std::optional<int> height{}; ///< The number of rows to clear, if the file says.
};

/// Reads a board file, or else one of solution-finder's field files: `#` comments, and either a line with the height
/// before the rows, or a fumen and then perhaps the number of its page.
Result<FieldFile> parseFieldFile(const QString& text);

} // namespace stackwell
