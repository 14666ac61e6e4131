#pragma once

#include "packed_recording.h"
#include "recording.h"
#include "result.h"

#include <QByteArray>
#include <QDateTime>

namespace stackwell {

constexpr qint64 kMaxRecordingBytes = 64LL * 1024 * 1024;

/// What a list shows of a recording, without playing it through.
struct RecordingSummary {
    GameId id{};
    Setup setup; ///< For a game that was taken over, its mode is Practice.
    QDateTime written;
    Time time{};
    GameResult result;
};

/// A recording as far as it could be read.
struct DecodedRecording {
    Recording recording;
    QDateTime written;
    Failure damage; ///< If set, the records are those before the damage.
};

/// The last record must be a GameResult.
QByteArray encodeRecording(const Recording& recording, const QDateTime& written);
QByteArray encodeRecording(const PackedRecording& recording, const QDateTime& written,
                           const QByteArrayList& rivalBlocks = {});

/// An error only if not even the set-up can be read.
Result<DecodedRecording> decodeRecording(const QByteArray& bytes);

/// Looks at the start of the file only.
Result<RecordingSummary> decodeRecordingSummary(const QByteArray& bytes);

/// Such a file is not damaged, and must be left as it is.
bool isFromNewerVersion(const QByteArray& bytes);

/// Sixteen hex digits.
QString formatGameId(GameId id);
std::optional<GameId> parseGameId(const QString& text);

} // namespace stackwell
