#pragma once

#include "fumen.h"

#include <optional>

namespace stackwell {

/// A comment such as `#Q=[H](C)NEXT;tail`: a held piece, the one in play and those to come.
struct FumenQuiz {
    QString hold;   ///< A letter, or none.
    QString queue;  ///< The piece in play comes first.
    QString tail{}; ///< With its semicolon.

    static std::optional<FumenQuiz> parse(const QString& comment);
    QString format() const;
};

/// What the next page shows if it has no comment of its own.
QString commentAfter(const FumenPage& page);

/// As JavaScript's escape() writes it, cut between characters to the length that a page can hold.
QString escapedComment(const QString& comment);
QString unescapedComment(const QString& escaped);

} // namespace stackwell
