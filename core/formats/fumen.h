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

/// The values are the format's own.
enum class FumenCell : std::uint8_t { Empty, I, L, O, Z, T, J, S, Gray };
constexpr QLatin1StringView kFumenLetters("_ILOZTJSX");

constexpr QChar letterOf(FumenCell cell)
{
    return kFumenLetters.at(static_cast<qsizetype>(cell));
}

using FumenRow = std::array<FumenCell, kFumenWidth>;

struct FumenField {
    std::array<FumenRow, kFumenHeight> rows{}; ///< From the floor up.
    FumenRow garbage{};                        ///< Below the floor, waiting to rise.

    bool operator==(const FumenField&) const = default;
};

struct FumenPiece {
    FumenCell type = FumenCell::I;
    Orientation orientation = Orientation::Spawn;
    Point center; ///< As the fumen libraries and the bot protocol count it.

    Squares cells() const;
    bool operator==(const FumenPiece&) const = default;
};

struct FumenPage {
    FumenField field; ///< Without the piece.
    std::optional<FumenPiece> piece;
    QString comment; ///< As it is shown: inherited from the page before and, for a quiz, advanced.
    bool locks = true;
    bool rises = false;
    bool mirrors = false;
    bool colorizes = false; ///< Counts on the first page only.

    /// What the next page starts from.
    FumenField fieldAfter() const;
    bool operator==(const FumenPage&) const = default;
};

using Fumen = QList<FumenPage>;

/// Versions 115 and 110, bare or in a link.
Result<Fumen> decodeFumen(const QString& text);
/// Version 115.
Result<QString> encodeFumen(const Fumen& pages);

} // namespace stackwell
