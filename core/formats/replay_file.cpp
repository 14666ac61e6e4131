#include "replay_file.h"

#include "recording_format.h"
#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>
#include <optional>

namespace stackwell {

namespace {

struct ReplayFile {
    Q_DECLARE_TR_FUNCTIONS(ReplayFile)
};

Result<Timeline> playedThrough(Recording recording, const QString& path, const ReplayReading& reading)
{
    const auto mostPieces = std::ssize(recording.records()) + kMostUnattendedPieces;
    const std::chrono::duration<double> length = std::max<Time>(recording.records().back().time, 1s);
    bool hasTooMany = false;
    std::optional<Timeline> timeline = Timeline::watched(std::move(recording), [&](const Game& game) {
        hasTooMany = !reading.isPlayersOwn && game.tally().pieces > mostPieces;
        return !hasTooMany && reading.goesOn(game.time() / length);
    });
    if (timeline)
        return std::move(*timeline);
    return Error{
        hasTooMany
            ? ReplayFile::tr(
                  "more than %L1 of its pieces fall without a key being pressed, which is too many to play through")
                  .arg(kMostUnattendedPieces)
            : ReplayFile::tr("reading it was cancelled"),
        0, path};
}

} // namespace

Result<Timeline> readReplayFile(const QString& path, const ReplayReading& reading)
{
    const Result<QByteArray> bytes = readFile(path, kMaxRecordingBytes);
    if (!bytes)
        return bytes.error();
    Result<DecodedRecording> decoded = decodeRecording(*bytes);
    if (const Failure failure = decoded ? decoded->damage : decoded.error())
        return failure->inFile(path);
    return playedThrough(std::move(decoded->recording), path, reading);
}

Failure checkClaim(const Timeline& timeline, const QString& path, const ReplayReading& reading)
{
    const Recording& recording = timeline.recording();
    bool isAsClaimed = timeline.playsAsClaimed();
    for (std::size_t well = 1; isAsClaimed && well < recording.wells.size(); ++well) {
        const Result<Timeline> other = playedThrough(recording.only(static_cast<WellIndex>(well)), path, reading);
        if (!other)
            return other.error();
        isAsClaimed = other->playsAsClaimed();
    }
    if (isAsClaimed)
        return std::nullopt;
    return Error{ReplayFile::tr("its keys do not lead to the result that it claims, so it has been altered"), 0, path};
}

Result<Timeline> openReplayFile(const QString& path, const ReplayReading& reading)
{
    Result<Timeline> timeline = readReplayFile(path, reading);
    if (const Failure failure = timeline ? checkClaim(*timeline, path, reading) : Failure())
        return *failure;
    return timeline;
}

} // namespace stackwell
