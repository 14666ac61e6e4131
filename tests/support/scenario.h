#pragma once

#include "game.h"
#include "setup_format.h"

#include <QTest>

namespace stackwell {

/// "mode=classic queue=TI board=XXXX..XXXX*3/X.XXXXXXXX": set-up flags as words, with the board's rows from the top.
SetupFields fieldsFrom(const QString& words);
Setup setupFrom(const QString& words);
/// At time 0, with the first piece in play.
Game newGame(const QString& words);

/// The words of --keys, and `12f` for that many frames.
void press(Game& game, const QString& keys);

/// Answers the `name=` of each word in `questions` with the game's value, so that the result can be compared with it.
QString factsOf(const Game& game, const QString& questions);

/// "(-1,0) (0,0)".
Squares pointsFrom(const QString& text);
QString textOf(Squares points);

// A table of scenarios: call these two in a test's _data function, and the third in the test.
void beginScenarios();
void scenario(const QString& name, const QString& setup, const QString& keys, const QString& facts);
void checkScenario();

} // namespace stackwell
