#pragma once

#include "invite.h"

namespace stackwell {

// A server's invite in a file, so that it outlasts a restart.

/// Nothing if the file is missing or blank.
Result<std::optional<Invite>> readKeptInvite(const QString& path);
/// A new file can be read by its owner alone.
Failure keepInvite(const QString& path, const Invite& invite);

} // namespace stackwell
