#pragma once

#include "colors.h"
#include "game.h"

#include <QCoreApplication>
#include <QList>

namespace stackwell {

struct Figure {
    QString label;
    QString value;
    QPalette::ColorRole color = role::kText;
    std::optional<qreal> progress{}; ///< Toward the goal, from 0 to 1.

    bool operator==(const Figure&) const = default;
};

/// When the best run had cleared 1, 2, 3, ... lines of the goal. Empty if there is no best run yet.
using Splits = std::vector<Time>;

/// Picks the figures that suit a game, by what its mode and rules are about.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    /// `lead` is how far behind the best run the last clear came, if there is a run to compare with.
    static QList<Figure> live(const Game& game, Time elapsed, std::optional<Duration> lead);
    /// The count of finesse faults, or nothing under rules that do not judge finesse.
    static QList<Figure> finesse(const Game& game);
    /// The figure that the game is ranked by.
    static Figure headline(const Game& game);
    /// For the results: only the figures that apply to this game, and no counts of zero.
    static QList<Figure> breakdown(const Game& game);
};

} // namespace stackwell
