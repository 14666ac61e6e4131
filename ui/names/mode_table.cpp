#include "mode_table.h"

#include <algorithm>
#include <array>

namespace stackwell {

const ModeTable::Row& ModeTable::of(ModeId id)
{
    using enum ModeGroup;
    static constexpr std::array kRows = std::to_array<Row>({
        {ModeId::Marathon, QT_TR_NOOP("Marathon"), QT_TR_NOOP("Clear 150 lines as the pace rises"), Play,
         ".TTT. ..T.. J...L J.SSL JSSLL"},
        {ModeId::Endless, QT_TR_NOOP("Endless"), QT_TR_NOOP("Last as long as you can"), Play,
         "..... II.TT I.J.T II.TT ....."},
        {ModeId::Zen, QT_TR_NOOP("Zen"), QT_TR_NOOP("No hurry, and no way to lose"), Play,
         "..... ..O.. .SSS. IIIII ....."},
        {ModeId::Sprint, QT_TR_NOOP("Sprint"), QT_TR_NOOP("Clear the lines in record time"), AgainstTheClock,
         "..OO. .OO.. OOOOO ..OO. .OO.."},
        {ModeId::Ultra, QT_TR_NOOP("Ultra"), QT_TR_NOOP("Score all you can in two minutes"), AgainstTheClock,
         "ZZZZZ .L.L. ..L.. .LLL. ZZZZZ"},
        {ModeId::Dig, QT_TR_NOOP("Dig"), QT_TR_NOOP("Dig down through the rubble"), AgainstTheClock,
         "..I.. ..I.. ##I## ##.## #.###"},
        {ModeId::Classic, QT_TR_NOOP("Classic"), QT_TR_NOOP("The plain game, nothing forgiven"), OldSchool,
         ".LL.. .L... ..... SSS.T ###TT"},
        {ModeId::Retro, QT_TR_NOOP("Retro"), QT_TR_NOOP("The 8-bit rules, to the frame"), OldSchool,
         ".S.S. SSSSS S.S.S SSSSS S...S"},
        {ModeId::Arcade, QT_TR_NOOP("Arcade"), QT_TR_NOOP("Earn a grade at brutal speeds"), OldSchool,
         ".ZZZ. .ZZZ. ..#.. ..#.. JJJJJ"},
        {ModeId::Custom, QT_TR_NOOP("Custom"), QT_TR_NOOP("Choose rules, board and shapes"), SetUpFirst,
         "#I### ..... ###T# ..... ##O##"},
        {ModeId::Practice, QT_TR_NOOP("Practice"), QT_TR_NOOP("Undo, paint and try things out"), GetBetter,
         ".S... SSSS. .S..S ....S .SSS."},
        {ModeId::Versus, QT_TR_NOOP("Versus"), QT_TR_NOOP("Bury the computer, or a friend"), SetUpFirst,
         "....Z I...Z I..ZZ II.## II.##"},
    });
    static_assert(std::ranges::equal(kRows, kModeIds, {}, &Row::id), "Every mode needs a row, in the order of ModeId.");
    return kRows.at(static_cast<std::size_t>(id));
}

} // namespace stackwell
