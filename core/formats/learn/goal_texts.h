#pragma once

#include "game.h"

#include <QCoreApplication>

namespace stackwell {

/// Goals in the player's words.
class GoalTexts {
    Q_DECLARE_TR_FUNCTIONS(GoalTexts)

public:
    /// What it asks for, and then its limits. Its outlines are left out.
    static QStringList of(const Goal& goal);
    /// The label of a count, such as "Quads".
    static QString of(Deed deed);
    /// What went wrong in a game that has missed its goal.
    static QString ofMiss(const Game& game);

private:
    static QString of(Deed deed, int count);
    static QString ofShortfall(const Game& game);
};

} // namespace stackwell
