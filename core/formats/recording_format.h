#pragma once

#include "packed_recording.h"
#include "recording_description.h"
#include "result.h"

#include <QByteArray>
#include <QDateTime>

#include <optional>
#include <vector>

namespace stackwell {

constexpr qint64 kMaxRecordingBytes = 64LL * 1024 * 1024;

struct WellSummary {
    Player player;
    GameResult result;
    Time time{}; ///< How long it was played. In a round of three or more, wells end at different times.
};

/// What a list shows of a recording, without playing it through.
struct RecordingSummary {
    GameId id{};
    Setup setup; ///< For a game that was taken over, its mode is Practice.
    QDateTime written;
    std::vector<WellSummary> wells; ///< For a file of format 1, the first alone.
    std::optional<RoundInMatch> match;

    /// The longest of the wells' times.
    Time time() const;
    /// The first well's.
    const GameResult& result() const { return wells.front().result; }
    /// The rounds of the match that this well has won, the recorded one included.
    int wins(WellIndex well) const;
};

/// A recording as far as it could be read.
struct DecodedRecording {
    Recording recording;
    QDateTime written;
    Failure damage; ///< If set, the records are those before the damage.
};

/// Each well must end with a GameResult.
QByteArray encodeRecording(const Recording& recording, const QDateTime& written);
QByteArray encodeRecording(const PackedRecording& recording, const QDateTime& written);

/// Reads every released format. It gives an error only if not even the set-up can be read.
Result<DecodedRecording> decodeRecording(const QByteArray& bytes);
/// Looks at the start of the file only.
Result<RecordingSummary> decodeRecordingSummary(const QByteArray& bytes);
/// Whether the bytes begin as every saved game and replay does.
bool isRecording(const QByteArray& bytes);
/// Such a file is not damaged, and must be left as it is.
bool isFromNewerVersion(const QByteArray& bytes);

} // namespace stackwell
