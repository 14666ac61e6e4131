#pragma once

#include "range.h"
#include "result.h"

#include <QByteArray>
#include <QList>
#include <QStringList>

#include <string_view>

namespace stackwell {

// Tolerant reading of text that people wrote. Differences in encoding, line ends and letter case are handled here.

/// Refuses a larger file without reading it all. Errors name the file.
Result<QByteArray> readFile(const QString& path, qint64 maxBytes);

/// Decodes UTF-8, UTF-16 or UTF-32, with or without a byte-order mark, and falls back to Latin-1. Line ends become
/// '\n'.
QString decodeText(const QByteArray& bytes);

Result<QString> readTextFile(const QString& path, qint64 maxBytes);

struct TextLine {
    int number = 0;
    QString text;
};

/// Returns the lines, trimmed and without their `;` comments, leaving out those that are then empty.
QList<TextLine> meaningfulLines(const QString& text);

/// Puts text from a user or a file in quotation marks, shortened to fit in a message.
QString quoted(const QString& text);

/// The first `count` characters as a reader counts them, so that no accent or emoji is cut in half.
QString firstCharacters(const QString& text, int count);
/// The text without what an INI file cannot hold: halves of surrogate pairs, byte-order marks, null characters, and
/// spaces other than ASCII's at its ends.
QString storableText(const QString& text);

QString toQString(std::string_view utf8);

/// `subject` is what the message calls the value, such as "--level".
Result<int> parseNumber(const QString& text, Range range, const QString& subject);

/// The index of `text` among `words`, in any letter case.
Result<qsizetype> parseWord(const QString& text, const QStringList& words, const QString& subject);

} // namespace stackwell
