#pragma once

#include "network.h"

#include <optional>

namespace stackwell {

constexpr qsizetype kSecretBytes = 16;
constexpr qsizetype kMostInviteAddresses = 6;

QByteArray freshSecret();

/// Where a room is, and the secret that lets one in.
struct Invite {
    QStringList addresses; ///< At least one. A guest tries them all.
    Port port = Port::Usual;
    QByteArray secret{}; ///< Without it, the host must approve the guest.

    /// A link such as stackwell://192.168.1.5:47320/0123…cdef?or=2001:db8::5
    QString text() const;
    /// With that address in front of the others.
    Invite alsoAt(const QString& address) const;

    bool operator==(const Invite&) const = default;
};

/// Whether it has the form of a name or a numeric address.
bool isAddress(const QString& text);
bool mentionsInvite(const QString& text);
/// Finds the invite in a text, such as a line that was copied from a chat.
Result<Invite> findInvite(const QString& text);
/// The same, or else a bare address with an optional port.
Result<Invite> parseInviteOrAddress(const QString& text);

// The three kinds of key with which a guest can connect.
SharedKey inviteKey(const QByteArray& secret);
/// Everyone knows it. It keeps listeners out, but proves nothing.
SharedKey openKey();
/// A guest's own, with which it comes back to its seat.
SharedKey seatKey(const QByteArray& secret);

} // namespace stackwell
