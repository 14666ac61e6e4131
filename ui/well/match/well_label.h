#pragma once

#include <QString>

#include <optional>

namespace stackwell {

/// What is said of a well in a match.
struct WellLabel {
    QString name;
    QString wins{};
    QString state{};            ///< Such as "Away".
    std::optional<int> place{}; ///< Once it is out, or has won.
    QString detail{};           ///< Left out where there is little room.

    bool operator==(const WellLabel&) const = default;
};

} // namespace stackwell
