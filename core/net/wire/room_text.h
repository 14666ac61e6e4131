#pragma once

#include <QStringList>

namespace stackwell {

constexpr qsizetype kMaxNameCodePoints = 64;

/// The text without line breaks, control characters and marks that turn the direction of what follows, so that it
/// cannot pose as another line or another speaker. It has at most that many code points.
QString plainLine(const QString& text, qsizetype maxCodePoints);
/// A name fit for a room. If it is among `taken`, it gets a number.
QString nameInRoom(const QString& wanted, const QStringList& taken = {});

} // namespace stackwell
