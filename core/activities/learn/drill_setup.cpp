#include "drill_setup.h"

#include "board_format.h"
#include "bundled_shapes.h"

namespace stackwell {

namespace {

/// A well four cells wide, with the three squares in it that keep a combo going.
Setup fourWide(const Setup& practice)
{
    Setup setup = defaultSetup(ModeId::Practice, tetrominoes());
    setup.size.width = 4;
    setup.kicks = practice.kicks;
    setup.versus.attack = practice.versus.attack;
    setup.board = *parseBoard(u"L...\nLL.."_s, setup);
    return setup;
}

Setup withPosition(const Game& game, const DrillChoices& choices)
{
    const Setup& played = game.setup();
    Setup setup = defaultSetup(ModeId::Practice, played.shapes, played.rules);
    setup.size = played.size;
    setup.randomizer = played.randomizer;
    setup.kicks = played.kicks;
    setup.hold = played.hold;
    setup.versus.attack = played.versus.attack;
    if (choices.start == DrillChoices::Start::Position) {
        setup.board = settledRows(game.field().board());
        setup.held = played.hold ? game.field().held() : std::nullopt;
    }
    if (choices.keepsQueue)
        setup.queue = game.field().knownPieces().queue;
    return setup;
}

} // namespace

Setup drillSetup(const Game& game, const DrillChoices& choices)
{
    Setup setup = choices.start == DrillChoices::Start::FourWide ? fourWide(game.setup()) : withPosition(game, choices);
    setup.drillGarbage = choices.garbage;
    setup.exerciseGoal = choices.goal;
    return setup;
}

} // namespace stackwell
