#include "mode_art.h"

namespace stackwell {

BlockArt artOf(ModeId id)
{
    switch (id) {
    case ModeId::Marathon:
        return BlockArt(".TTT. ..T.. J...L J.SSL JSSLL");
    case ModeId::Endless:
        return BlockArt("..... II.TT I.J.T II.TT .....");
    case ModeId::Zen:
        return BlockArt("..... ..O.. .SSS. IIIII .....");
    case ModeId::Sprint:
        return BlockArt("..OO. .OO.. OOOOO ..OO. .OO..");
    case ModeId::Ultra:
        return BlockArt("ZZZZZ .L.L. ..L.. .LLL. ZZZZZ");
    case ModeId::Dig:
        return BlockArt("..I.. ..I.. ##I## ##.## #.###");
    case ModeId::Classic:
        return BlockArt(".LL.. .L... ..... SSS.T ###TT");
    case ModeId::Retro:
        return BlockArt(".S.S. SSSSS S.S.S SSSSS S...S");
    case ModeId::Arcade:
        return BlockArt(".ZZZ. .ZZZ. ..#.. ..#.. JJJJJ");
    case ModeId::Practice:
        return BlockArt(".S... SSSS. .S..S ....S .SSS.");
    case ModeId::Versus:
        return BlockArt("....Z I...Z I..ZZ II.## II.##");
    case ModeId::Custom:
        break;
    }
    return BlockArt("#I### ..... ###T# ..... ##O##");
}

BlockArt trainerArt()
{
    return BlockArt(".LLL. L...L L.Z.L L...L .LLL.");
}

BlockArt replaysArt()
{
    return BlockArt(".T... .TT.. .TTT. .TT.. .T...");
}

BlockArt shapeEditorArt()
{
    return BlockArt("....Z ...O. ..O.. .O... #.TTT");
}

} // namespace stackwell
