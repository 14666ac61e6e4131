#pragma once

#include "fumen.h"

#include <optional>

namespace stackwell {

/// A comment such as `#Q=[H](C)NEXT;tail`: a held piece, the one in play and those to come.
struct FumenQuiz {
    QString hold;   ///< The held piece's letter, or empty.
    QString queue;  ///< The piece in play comes first.
    QString tail{}; ///< The text after the queue, including its semicolon.

    static std::optional<FumenQuiz> parse(const QString& comment);
    QString format() const;
};

/// Returns the comment that the next page shows if it has none of its own.
QString commentAfter(const FumenPage& page);

/// Escapes the comment as JavaScript's escape() does.
QString escapedComment(const QString& comment);
QString unescapedComment(const QString& escaped);

} // namespace stackwell
