#include "mode_table.h"

#include <algorithm>
#include <array>

namespace stackwell {

const ModeTable::Row& ModeTable::of(ModeId id)
{
    using enum ModeGroup;
    static constexpr std::array kRows = std::to_array<Row>({
        {ModeId::Marathon, QT_TR_NOOP("Marathon"), QT_TR_NOOP("Clear 150 lines as the pace rises"), Play,
         ".TTT. ..T.. J...L J.SSL JSSLL", SceneId::Cavern},
        {ModeId::Endless, QT_TR_NOOP("Endless"), QT_TR_NOOP("Keep playing as long as you can"), Play,
         "..... II.TT I.J.T II.TT .....", SceneId::Coast},
        {ModeId::Zen, QT_TR_NOOP("Zen"), QT_TR_NOOP("No hurry, and no way to lose"), Play,
         "..... ..O.. .SSS. IIIII .....", SceneId::Lake},
        {ModeId::Sprint, QT_TR_NOOP("Sprint"), QT_TR_NOOP("Clear the lines as fast as you can"), Play,
         "..OO. .OO.. OOOOO ..OO. .OO..", SceneId::SaltFlat},
        {ModeId::Ultra, QT_TR_NOOP("Ultra"), QT_TR_NOOP("Score all you can in two minutes"), Play,
         "ZZZZZ .L.L. ..L.. .LLL. ZZZZZ", SceneId::Desert},
        {ModeId::Dig, QT_TR_NOOP("Dig"), QT_TR_NOOP("Dig down through the rubble"), Play,
         "..I.. ..I.. ##I## ##.## #.###", SceneId::Mine},
        {ModeId::Classic, QT_TR_NOOP("Classic"), QT_TR_NOOP("The plain game, with no hold"), Play,
         ".LL.. .L... ..... SSS.T ###TT", SceneId::Paper},
        {ModeId::Retro, QT_TR_NOOP("Retro"), QT_TR_NOOP("The rules of the 8-bit console"), Play,
         ".S.S. SSSSS S.S.S SSSSS S...S", SceneId::PixelTown},
        {ModeId::Arcade, QT_TR_NOOP("Arcade"), QT_TR_NOOP("Earn a grade at brutal speeds"), Play,
         ".ZZZ. .ZZZ. ..#.. ..#.. JJJJJ", SceneId::Machine},
        {ModeId::Custom, QT_TR_NOOP("Custom"), QT_TR_NOOP("Choose rules, board and shapes"), Create,
         "#I### ..... ###T# ..... ##O##", SceneId::Meadow},
        {ModeId::Practice, QT_TR_NOOP("Practice"), QT_TR_NOOP("Undo, paint and try things out"), Learn,
         ".S... SSSS. .S..S ....S .SSS.", SceneId::Forest},
        {ModeId::Versus, QT_TR_NOOP("Versus"), QT_TR_NOOP("Play the computer or a friend"), Versus,
         "....Z I...Z I..ZZ II.## II.##", SceneId::Castles},
    });
    static_assert(std::ranges::equal(kRows, kModeIds, {}, &Row::id), "Every mode needs a row, in the order of ModeId.");
    return kRows.at(static_cast<std::size_t>(id));
}

} // namespace stackwell
