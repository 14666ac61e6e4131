#pragma once

#include "colors.h"
#include "game.h"
#include "preferences.h"
#include "statistic.h"

#include <QCoreApplication>
#include <QList>
#include <QString>

#include <optional>
#include <vector>

namespace stackwell {

struct Figure {
    QString label;
    QString value;
    QPalette::ColorRole color = role::kText;
    std::optional<qreal> progress{}; ///< Toward the goal, from 0 to 1.
    bool isLarge = false;
    QString help{};
    QString note{}; ///< How it compares with the best.

    bool operator==(const Figure&) const = default;
};

/// When the best run had cleared 1, 2, 3, ... lines of the goal. Empty if there is no best run yet.
using Splits = std::vector<Time>;

/// Which of the figures that a newcomer does not need are shown.
struct FigureChoice {
    bool showsAll = false;
    FinesseDisplay finesse = FinesseDisplay::SprintAndPractice;

    static FigureChoice of(const Preferences& preferences)
    {
        return {preferences.get(pref::kAllFigures), preferences.get(pref::kFinesse)};
    }
};

/// Picks the figures that suit a game, by what its mode and rules are about.
class Figures {
    Q_DECLARE_TR_FUNCTIONS(Figures)

public:
    static Figure of(Statistic statistic, const Tally& tally, Duration time);
    /// `lead` is how far behind the best run the last clear came, if there is a run to compare with.
    static QList<Figure> live(const Game& game, Time elapsed, std::optional<Duration> lead, FigureChoice choice);
    /// The figure that the game is ranked by.
    static Figure headline(const Game& game);
    /// For the results: only the figures that apply to this game, and no kinds of clear that it did not have.
    static QList<Figure> breakdown(const Game& game, FigureChoice choice);
    /// The time of each ten lines of a race, against the best run's, or of each section of Arcade.
    static QList<Figure> splits(const Game& game, const Splits& bestRun);
    /// What a match is judged by.
    static QList<Statistic> ofMatch();
    /// The columns of a high-score table, the ranking one first.
    static QList<Statistic> ofTable(ModeId played, RuleSetId rules);

private:
    static QList<Figure> ofExercise(const Game& game, Time elapsed);
    static QList<Figure> leading(const Game& game, Time elapsed, std::optional<Duration> lead);
};

} // namespace stackwell
