#include "replay_file.h"

#include "recording_format.h"
#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>
#include <optional>

namespace stackwell {

Result<Timeline> readReplayFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, kMaxRecordingBytes);
    if (!bytes)
        return bytes.error();
    Result<DecodedRecording> decoded = decodeRecording(*bytes);
    if (const Failure failure = decoded ? decoded->damage : decoded.error())
        return failure->inFile(path);
    return Timeline(std::move(decoded->recording));
}

Failure checkClaim(const Timeline& timeline, const QString& path)
{
    const Recording& recording = timeline.recording();
    const auto playsAsClaimed = [&](WellIndex well) {
        if (well == WellIndex::First)
            return timeline.playsAsClaimed();
        return closingRecord(replay(recording.only(well))) == recording.wells[indexOf(well)].records.back();
    };
    if (std::ranges::all_of(wellIndices(recording.wells.size()), playsAsClaimed))
        return std::nullopt;
    return Error{QCoreApplication::translate(
                     "ReplayFile", "its keys do not lead to the result that it claims, so it has been altered"),
                 0, path};
}

Result<Timeline> openReplayFile(const QString& path)
{
    Result<Timeline> timeline = readReplayFile(path);
    if (const Failure failure = timeline ? checkClaim(*timeline, path) : Failure())
        return *failure;
    return timeline;
}

} // namespace stackwell
