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

} // namespace

QStringList replayNamePatterns()
{
    return QStringList{u'*' + kReplaySuffix, u"*.ttr"_s, u"*.ttrm"_s} + textReplayNamePatterns();
}

QStringList textReplayNamePatterns()
{
    return {u"*.json"_s, u"*.txt"_s};
}

Result<RecordedRounds> readRounds(const QString& path, const ReplayReading& reading)
{
    const Result<QByteArray> bytes = readFile(path, kMaxRecordingBytes);
    if (!bytes)
        return bytes.error();
    if (const QString text = isRecording(*bytes) ? QString() : decodeText(*bytes); isOtherProgramsReplay(text)) {
        Result<RecordedRounds> game = importReplay(text, reading.goesOn);
        return game ? std::move(game) : game.error().inFile(path);
    }
    Result<DecodedRecording> decoded = decodeRecording(*bytes);
    if (const Failure failure = decoded ? decoded->damage : decoded.error())
        return failure->inFile(path);
    RecordedRounds game{{}, decoded->written, false};
    game.rounds.push_back(std::move(decoded->recording));
    return game;
}

Result<Timeline> playThrough(Recording recording, const QString& path, const ReplayReading& reading)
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
    if (!hasTooMany)
        return readingCancelled().inFile(path);
    return Error{ReplayFile::tr(
                     "more than %L1 of its pieces fall without a key being pressed, which is too many to play through")
                     .arg(kMostUnattendedPieces),
                 0, path};
}

Failure checkClaim(const Timeline& timeline, const QString& path, const ReplayReading& reading)
{
    const Recording& recording = timeline.recording();
    bool isAsClaimed = timeline.playsAsClaimed();
    for (std::size_t well = 1; isAsClaimed && well < recording.wells.size(); ++well) {
        const Result<Timeline> other = playThrough(recording.only(static_cast<WellIndex>(well)), path, reading);
        if (!other)
            return other.error();
        isAsClaimed = other->playsAsClaimed();
    }
    if (isAsClaimed)
        return std::nullopt;
    return Error{ReplayFile::tr("its keys do not lead to the result that it claims, so it has been altered"), 0, path};
}

Result<Timeline> openRound(Recording recording, const QString& path, const ReplayReading& reading)
{
    Result<Timeline> timeline = playThrough(std::move(recording), path, reading);
    if (const Failure failure = timeline ? checkClaim(*timeline, path, reading) : Failure())
        return *failure;
    return timeline;
}

Result<OpenedReplay> openFirstRound(Result<RecordedRounds> game, const QString& path, const ReplayReading& reading)
{
    if (!game)
        return game.error();
    Recording& round = game->rounds.front();
    Result<Timeline> first = openRound(game->isImported ? round : std::move(round), path, reading);
    if (!first)
        return first.error();
    return OpenedReplay{std::move(*first), game->isImported ? std::optional(std::move(*game)) : std::nullopt};
}

Result<Timeline> openReplayFile(const QString& path, const ReplayReading& reading)
{
    Result<RecordedRounds> game = readRounds(path, reading);
    return game ? openRound(std::move(game->rounds.front()), path, reading) : game.error();
}

} // namespace stackwell
