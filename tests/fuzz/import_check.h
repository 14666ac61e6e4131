#pragma once

#include "fuzz_input.h"
#include "imported_game.h"
#include "recording_format.h"
#include "replay_file.h"

/// Whatever is imported must come back whole from a file, and play to the result that it claims.
inline void checkImport(const QString& text)
{
    using namespace stackwell;
    const Result<RecordedRounds> game = importReplay(text, ReplayReading().goesOn);
    if (!game)
        return;
    for (const Recording& round : game->rounds) {
        const Result<DecodedRecording> decoded = decodeRecording(encodeRecording(round, game->played));
        require(decoded && !decoded->damage && decoded->recording.wells == round.wells);
        const Result<Timeline> timeline = openRound(decoded->recording, {});
        require(static_cast<bool>(timeline));
        const TimelinePosition middle = timeline->positionAt(timeline->end().time / 2);
        require(replay(takenOver(*timeline, middle)).time() <= timeline->end().time + 1min);
    }
}
