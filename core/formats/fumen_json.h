#pragma once

#include "fumen.h"

#include <QByteArray>
#include <QJsonArray>

namespace stackwell {

/// Pages as `stackwell-cli fumen` prints and takes them.
QJsonArray fumenJson(const Fumen& pages);
/// What a page leaves out is empty or has its default.
Result<Fumen> parseFumenJson(const QByteArray& text);

} // namespace stackwell
