#pragma once

#include <QString>

namespace stackwell {

constexpr int kMaxPlayerNameCharacters = 32;

/// One line of at most that many characters as a reader counts them, so that no accent or emoji is cut in half.
QString limitedPlayerName(const QString& typed);

/// The name as it is stored: limited and trimmed, or the user's login name if nothing is left.
QString playerNameOrDefault(const QString& typed);

} // namespace stackwell
