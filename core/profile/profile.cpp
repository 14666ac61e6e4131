#include "profile.h"

namespace stackwell {

void Profile::keepReplay(const Recording& recording)
{
    replays.add(recording);
    // Another copy may have added a result that ranks.
    scores.reload();
    if (const ScoreBook& book = scores.book(); scores.isWhole())
        replays.prune(book);
}

} // namespace stackwell
