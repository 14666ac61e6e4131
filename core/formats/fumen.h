#pragma once

#include "result.h"
#include "shape.h"

#include <QChar>
#include <QLatin1StringView>

#include <array>
#include <cstdint>
#include <optional>

namespace stackwell {

// Fumen is the text in which players share boards: pages, each with a field and perhaps a piece and a comment.

constexpr int kFumenWidth = 10;
constexpr int kFumenHeight = 23;
constexpr qsizetype kMaxFumenCharacters = 1024LL * 1024;
constexpr qsizetype kMaxFumenPages = 5000;

/// The numeric values are those that the fumen format stores.
enum class FumenCell : std::uint8_t { Empty, I, L, O, Z, T, J, S, Gray };
constexpr QLatin1StringView kFumenLetters("_ILOZTJSX");

constexpr QChar letterOf(FumenCell cell)
{
    return kFumenLetters.at(static_cast<qsizetype>(cell));
}

using FumenRow = std::array<FumenCell, kFumenWidth>;

struct FumenField {
    std::array<FumenRow, kFumenHeight> rows{}; ///< From the floor up.
    /// The row below the floor, which rises into the field if the page says so.
    FumenRow garbage{};

    bool operator==(const FumenField&) const = default;
};

struct FumenPiece {
    FumenCell type = FumenCell::I;
    Orientation orientation = Orientation::Spawn;
    Point center; ///< The centre of rotation, as the fumen libraries and the bot protocol define it.

    Squares cells() const;
    bool operator==(const FumenPiece&) const = default;
};

struct FumenPage {
    FumenField field; ///< Does not include the page's piece.
    std::optional<FumenPiece> piece;
    /// The comment as shown. A page that stores none inherits the previous page's, with any quiz advanced.
    QString comment;
    bool locks = true;
    bool rises = false;
    bool mirrors = false;
    bool colorizes = false; ///< Has an effect on the first page only.

    /// Returns the field with the piece in it, if that locks, and with no row cleared yet.
    FumenField fieldWithPiece() const;
    /// Returns the field that the next page starts from.
    FumenField fieldAfter() const;
    bool operator==(const FumenPage&) const = default;
};

using Fumen = QList<FumenPage>;

/// Decodes fumen versions 115 and 110, given as bare text, inside a link or among other text.
Result<Fumen> decodeFumen(const QString& text);
/// Encodes the pages as fumen version 115.
Result<QString> encodeFumen(const Fumen& pages);

} // namespace stackwell
