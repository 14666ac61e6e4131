#pragma once

#include "packed_recording.h"
#include "result.h"

#include <QDateTime>
#include <QJsonObject>
#include <QString>

#include <optional>

namespace stackwell {

/// Far more than a name on screen takes. It only keeps a file from bringing a whole text as a name.
constexpr int kMaxRecordedNameCharacters = 64;

/// What the JSON at the head of a recording's file says.
struct RecordingDescription {
    Recording recording; ///< Its wells have their players, but no handling or records yet.
    QDateTime written;
    bool endsAsPractice = false; ///< True also for a game of another mode that was taken over.
};

QJsonObject describeRecording(const PackedRecording& recording, const QDateTime& written);
/// Ignores the keys that it does not know.
Result<RecordingDescription> parseRecordingDescription(const QJsonObject& json);
/// Whether the file says that it cannot be played without a feature that a later version has added.
bool needsUnknownFeature(const QJsonObject& json);

/// Sixteen hex digits.
QString formatGameId(GameId id);
std::optional<GameId> parseGameId(const QString& text);

} // namespace stackwell
