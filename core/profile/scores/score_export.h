#pragma once

#include "score_book.h"

#include <QByteArray>

namespace stackwell {

// For programs and spreadsheets, so nothing here is translated or localised. Each is UTF-8.

QByteArray scoresAsJson(const ScoreBook& book);

/// A name that a spreadsheet would run as a formula gets an apostrophe in front, which makes it text.
QByteArray scoresAsCsv(const ScoreBook& book, const QList<TableId>& tables);

QByteArray scoresAsText(const ScoreBook& book);

} // namespace stackwell
