#include "review_texts.h"

#include "text_input.h"

#include <QStringList>

namespace stackwell {

QString ReviewTexts::of(Verdict verdict)
{
    return QStringList{tr("Book", "a move of a known opener"),
                       tr("Best", "a move"),
                       tr("Good", "a move"),
                       tr("Inaccuracy"),
                       tr("Mistake"),
                       tr("Blunder")}
        .at(static_cast<int>(verdict));
}

QString ReviewTexts::of(const Finding& finding, const ShapeSet& shapes)
{
    const int pieces = finding.pieces;
    switch (finding.reason) {
    case Reason::TopsOut:
        return tr("Leaves the next pieces no room");
    case Reason::MissedPerfectClear:
        return pieces == 1 ? tr("A perfect clear was there")
                           : tr("A perfect clear was there in %Ln piece(s)", nullptr, pieces);
    case Reason::MissedSpin:
        if (finding.rows == 2)
            return pieces == 1 ? tr("A T-spin double was there")
                               : tr("A T-spin double was there in %Ln piece(s)", nullptr, pieces);
        return pieces == 1 ? tr("A T-spin triple was there")
                           : tr("A T-spin triple was there in %Ln piece(s)", nullptr, pieces);
    case Reason::MissedQuad:
        return pieces == 1 ? tr("A quad was there") : tr("A quad was there in %Ln piece(s)", nullptr, pieces);
    case Reason::MakesHole:
        return tr("Leaves a hole");
    case Reason::CoversHole:
        return tr("Buries a hole deeper");
    case Reason::CoversGarbage:
        return pieces == 0 ? tr("Covers the garbage hole")
                           : tr("Covers the garbage hole: %Ln more piece(s) to dig out", nullptr, pieces);
    case Reason::BlocksWell:
        return tr("Blocks the well");
    case Reason::MissedClear:
        return finding.isInDanger ? tr("Passes up a clear of %Ln row(s) with the stack high", nullptr, finding.rows)
                                  : tr("Passes up a clear of %Ln row(s) that opens a hole", nullptr, finding.rows);
    case Reason::LetsGarbageIn:
        return tr("Lets in %Ln row(s) of garbage that a clear would have held off", nullptr, finding.rows);
    case Reason::Burns:
        return tr("Burns %Ln row(s) that could have gone into a quad", nullptr, finding.rows);
    case Reason::StacksHigh:
        return tr("Builds too high");
    case Reason::MakesDeepWell:
        return tr("Makes another well that only an I can fill");
    case Reason::FitsWorse:
        return tr("Leaves no place for the coming %1").arg(toQString(shapes[finding.shape].name));
    case Reason::Stall:
        break;
    }
    return tr("A stall of %L1 s").arg(std::chrono::duration<double>(finding.time).count(), 0, 'f', 1);
}

QString ReviewTexts::of(const Clear& clear)
{
    if (clear.isPerfect)
        return tr("Perfect clear");
    if (clear.spin == Spin::Full)
        return QStringList{{}, tr("T-spin single"), tr("T-spin double"), tr("T-spin triple")}.value(clear.rows,
                                                                                                    tr("Quad"));
    return QStringList{{}, tr("Single"), tr("Double"), tr("Triple")}.value(clear.rows, tr("Quad"));
}

QString ReviewTexts::of(Habit habit)
{
    return QStringList{tr("Leaving holes"),   tr("Burying holes"),     tr("Wasting the well"),
                       tr("Missing T-spins"), tr("Clearing too late"), tr("An awkward surface"),
                       tr("Stalling"),        tr("Extra key presses")}
        .at(static_cast<int>(habit));
}

QString ReviewTexts::adviceOn(Habit habit)
{
    return QStringList{
        tr("Before you drop a piece, check that it leaves no empty cell under it."),
        tr("Build beside a hole, not above it, and clear the rows over it first."),
        tr("Keep one column open, and save the I for it."),
        tr("When a slot is ready, keep it open and save the T for it."),
        tr("When the stack is high or garbage waits, take any clear that you can."),
        tr("Look at the next two pieces, and leave a place for each."),
        tr("Choose the next piece's place while this one drops. A steady pace beats bursts."),
        tr("Slide to the wall, and turn both ways. The Finesse Trainer drills this."),
    }
        .at(static_cast<int>(habit));
}

} // namespace stackwell
