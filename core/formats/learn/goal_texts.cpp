#include "goal_texts.h"

#include "shape.h"

namespace stackwell {

QStringList GoalTexts::of(const Goal& goal)
{
    QStringList terms;
    const int namedSpins =
        goal.needs[Deed::SpinSingles] + goal.needs[Deed::SpinDoubles] + goal.needs[Deed::SpinTriples];
    for (const Deed deed : kDeeds) {
        if (deed == Deed::TSpins && namedSpins > 0) {
            if (goal.needs[deed] > namedSpins)
                terms.append(tr("Make %Ln more T-spin(s)", nullptr, goal.needs[deed] - namedSpins));
        } else if (goal.needs[deed] > 0) {
            terms.append(of(deed, goal.needs[deed]));
        }
    }
    if (goal.mostHolesLeft)
        terms.append(*goal.mostHolesLeft == 0 ? tr("Leave no hole")
                                              : tr("Leave at most %Ln hole(s)", nullptr, *goal.mostHolesLeft));
    if (goal.mostRowsLeft)
        terms.append(tr("End no higher than %Ln row(s)", nullptr, *goal.mostRowsLeft));
    if (goal.forbidsNewHoles)
        terms.append(tr("Never cover an empty cell"));
    if (goal.forbidsRisingGarbage)
        terms.append(tr("Let no garbage rise"));
    if (goal.faultLimit)
        terms.append(*goal.faultLimit == 0 ? tr("Use the fewest presses")
                                           : tr("Waste presses on at most %Ln piece(s)", nullptr, *goal.faultLimit));
    return terms;
}

QString GoalTexts::of(Deed deed)
{
    //: Rows of garbage that have been cleared
    const QString garbage = tr("Garbage");
    return QStringList{tr("Pieces"),         tr("Lines"),          garbage,
                       tr("Attack"),         tr("Quads"),          tr("T-spin singles"),
                       tr("T-spin doubles"), tr("T-spin triples"), tr("T-spins"),
                       tr("Spins"),          tr("Perfect clears"), tr("Combo"),
                       tr("Back-to-back")}
        .at(static_cast<int>(deed));
}

QString GoalTexts::of(Deed deed, int count)
{
    switch (deed) {
    case Deed::Pieces:
        return tr("Place %Ln piece(s)", nullptr, count);
    case Deed::Lines:
        return tr("Clear %Ln row(s)", nullptr, count);
    case Deed::GarbageRows:
        return tr("Clear %Ln row(s) of garbage", nullptr, count);
    case Deed::Attack:
        return tr("Attack with %Ln row(s)", nullptr, count);
    case Deed::Quads:
        return tr("Make %Ln quad(s)", nullptr, count);
    case Deed::SpinSingles:
        return tr("Make %Ln T-spin single(s)", nullptr, count);
    case Deed::SpinDoubles:
        return tr("Make %Ln T-spin double(s)", nullptr, count);
    case Deed::SpinTriples:
        return tr("Make %Ln T-spin triple(s)", nullptr, count);
    case Deed::TSpins:
        return tr("Make %Ln T-spin(s)", nullptr, count);
    case Deed::Spins:
        return tr("Clear with %Ln spin(s)", nullptr, count);
    case Deed::PerfectClears:
        return tr("Make %Ln perfect clear(s)", nullptr, count);
    case Deed::Combo:
        return tr("Make a combo of %Ln clear(s)", nullptr, count);
    case Deed::BackToBack:
        break;
    }
    return tr("Make %Ln quad(s) or T-spin(s) with no other clear between", nullptr, count);
}

QString GoalTexts::ofMiss(const Game& game)
{
    switch (game.field().goalProgress().value().miss().value()) {
    case Miss::OutsideOutline:
        return tr("That piece does not belong there.");
    case Miss::NewHole:
        return tr("That covered an empty cell.");
    case Miss::FinesseFault:
        return tr("That took %Ln press(es), and fewer will do.", nullptr, game.field().lastLock().value().presses);
    case Miss::GarbageRose:
        return tr("That cleared nothing, so the garbage rose.");
    case Miss::OutOfTime:
        return tr("The time ran out.");
    case Miss::ToppedOut:
        return tr("The stack reached the top.");
    case Miss::OutOfPieces:
        break;
    }
    return ofShortfall(game);
}

QString GoalTexts::ofShortfall(const Game& game)
{
    using enum Deed;
    const Goal& goal = game.setup().exerciseGoal.value();
    const Deeds& done = game.field().goalProgress().value().done();
    const Lock& last = game.field().lastLock().value();
    const Board& board = game.field().board();
    const auto lacks = [&](Deed deed) { return done[deed] < goal.needs[deed]; };
    const bool isT = tetrominoOf(game.setup().shapes[last.piece.shape]) == Tetromino::T;

    if (lacks(Combo))
        return tr("That piece cleared nothing, which ends a combo.");
    if (lacks(SpinSingles) || lacks(SpinDoubles) || lacks(SpinTriples) || lacks(TSpins)) {
        if (isT && last.spin == Spin::Full)
            return tr("A T-spin, but with %Ln row(s) cleared. The other pieces must fill the rows around the slot.",
                      nullptr, last.rowCount());
        if (isT && last.spin == Spin::Mini)
            return tr("That was only a mini. Both corners beside the point of the T must be filled.");
        return tr("No T-spin. The T must turn into a slot with three corners filled, as its last move.");
    }
    if (lacks(Quads) && last.rows.any() && last.rowCount() < kQuadRows)
        return tr("That cleared %Ln row(s), and a quad needs four at once.", nullptr, last.rowCount());
    if (lacks(Lines) && done[Lines] == 0)
        return tr("No row was filled from wall to wall.");
    if (lacks(PerfectClears))
        return tr("The pieces ran out with %Ln row(s) still on the board.", nullptr, board.stackHeight());
    for (const Deed deed : kDeeds) {
        if (lacks(deed))
            return tr("The pieces ran out. %1: %L2 of %L3.").arg(of(deed)).arg(done[deed]).arg(goal.needs[deed]);
    }
    if (holesIn(board) > goal.mostHolesLeft.value_or(holesIn(board)))
        return tr("The pieces ran out with %Ln hole(s) left.", nullptr, holesIn(board));
    return tr("The pieces ran out with %Ln row(s) still on the board.", nullptr, board.stackHeight());
}

} // namespace stackwell
