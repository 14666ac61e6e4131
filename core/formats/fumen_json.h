#pragma once

#include "fumen.h"

#include <QByteArray>
#include <QJsonArray>

namespace stackwell {

/// Returns the pages in the JSON form that `stackwell-cli fumen` prints and reads.
QJsonArray fumenJson(const Fumen& pages);
/// Anything that a page leaves out is empty or has its default value.
Result<Fumen> parseFumenJson(const QByteArray& text);

} // namespace stackwell
