#pragma once

#include "score_book.h"

#include <QByteArray>

namespace stackwell {

// These exports are for programs and spreadsheets, so nothing in them is translated or localised. All are UTF-8.

QByteArray scoresAsJson(const ScoreBook& book);

/// A name that a spreadsheet would run as a formula gets an apostrophe in front, which makes it text.
QByteArray scoresAsCsv(const ScoreBook& book, const QList<TableId>& tables);

QByteArray scoresAsText(const ScoreBook& book);

} // namespace stackwell
