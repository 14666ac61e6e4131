#include "recording_format.h"

#include "checked_blocks.h"
#include "record_codec.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <algorithm>
#include <utility>
#include <variant>

namespace stackwell {

namespace {

struct RecordingFormat {
    Q_DECLARE_TR_FUNCTIONS(RecordingFormat)
};

constexpr int kRecordingVersion = 2;
constexpr QByteArrayView kRecordingMagic("stackwell-replay");
constexpr qsizetype kMaxFirstLineBytes = 64;
constexpr std::size_t kUsualRecordBytes = 4;
/// Over thirty a second for a hundred hours. In memory a record is far larger than in the file.
constexpr std::size_t kMaxRecords = 12'000'000;

struct FileVersions {
    int format = 0;
    int rules = 0;
};

std::optional<FileVersions> versionsOf(const QByteArray& bytes)
{
    const qsizetype lineEnd = bytes.left(kMaxFirstLineBytes).indexOf('\n');
    const QList<QByteArray> words = bytes.left(std::max<qsizetype>(lineEnd, 0)).split(' ');
    if (words.size() < 3 || words[0] != kRecordingMagic || words[1].toInt() < 1 || words[2].toInt() < 1)
        return std::nullopt;
    return FileVersions{words[1].toInt(), words[2].toInt()};
}

BlockReader blocksOf(const QByteArray& bytes)
{
    return BlockReader(QByteArrayView(bytes).sliced(bytes.indexOf('\n') + 1));
}

Result<QJsonObject> readJsonBlock(BlockReader& blocks)
{
    const Result<QByteArrayView> block = blocks.next();
    if (!block)
        return block.error();
    return QJsonDocument::fromJson(block->toByteArray()).object();
}

/// What the first line and the first two blocks say.
struct FileHeader {
    int format;
    RecordingDescription description; ///< With each well's handling filled in.
    std::vector<Record> lastRecords;  ///< A copy of each well's GameResult.
};

Result<FileHeader> readFileHeader(const QByteArray& bytes, BlockReader& blocks)
{
    const std::optional<FileVersions> versions = versionsOf(bytes);
    if (!versions)
        return Error{RecordingFormat::tr("this is not a Stackwell game, or its beginning is damaged")};
    if (isFromNewerVersion(bytes))
        return Error{RecordingFormat::tr("this game is from a newer version of Stackwell")};

    const Result<QJsonObject> json = readJsonBlock(blocks);
    Result<RecordingDescription> description = json ? parseRecordingDescription(*json) : json.error();
    if (!description)
        return description.error();
    description->recording.setup.rulesVersion = versions->rules;

    const Result<QByteArrayView> second = blocks.next();
    if (!second)
        return second.error();
    ByteReader reader(*second);
    std::vector<Record> lastRecords;
    for (WellRecording& well : description->recording.wells) {
        well.handling = readHandling(reader);
        lastRecords.push_back(readRecord(reader, kEarliestTime));
        if (!reader.isSound() || !isClosed(lastRecords))
            return BlockReader::damaged();
    }
    return FileHeader{versions->format, std::move(*description), std::move(lastRecords)};
}

/// Adds the block's records to their well. False if it is damaged, or has more records than `recordsLeft`.
bool readRecordBlock(QByteArrayView block, int format, std::vector<WellRecording>& wells, std::size_t& recordsLeft)
{
    ByteReader reader(block);
    const WellIndex well = format == 1 ? wellOfFormat1Block(block) : static_cast<WellIndex>(reader.byte());
    // Format 1 shows that it has a second well only by that well's blocks.
    if (format == 1 && indexOf(well) == wells.size())
        wells.push_back({wells.front().handling});
    if (!reader.isSound() || indexOf(well) >= wells.size())
        return false;

    for (std::vector<Record>& records = wells[indexOf(well)].records; !reader.atEnd(); --recordsLeft) {
        const Time previous = records.empty() ? kEarliestTime : records.back().time;
        const Record record = format == 1 ? readFormat1Record(reader, previous, well) : readRecord(reader, previous);
        if (!reader.isSound() || isClosed(records) || recordsLeft == 0)
            return false;
        records.push_back(record);
    }
    return true;
}

Failure readRecords(BlockReader& blocks, int format, std::vector<WellRecording>& wells)
{
    std::size_t recordsLeft = kMaxRecords;
    while (!std::ranges::all_of(wells, isClosed, &WellRecording::records)) {
        const Result<QByteArrayView> block = blocks.next();
        if (!block)
            return block.error();
        if (!readRecordBlock(*block, format, wells, recordsLeft))
            return BlockReader::damaged();
    }
    return blocks.atEnd() ? Failure() : BlockReader::damaged();
}

/// Spreads each well's blocks evenly over the file, so that a file which is cut short keeps about the same share of
/// every well.
void appendRecordBlocks(BlockWriter& writer, const std::vector<PackedWell>& wells)
{
    qsizetype mostBlocks = 0;
    qsizetype blockCount = 0;
    qsizetype payloadBytes = 0;
    for (const PackedWell& well : wells) {
        mostBlocks = std::max(mostBlocks, well.blocks().size());
        blockCount += well.blocks().size();
        for (const QByteArray& block : well.blocks())
            payloadBytes += 1 + block.size();
    }
    writer.reserve(blockCount, payloadBytes);

    std::vector<qsizetype> written(wells.size());
    for (qsizetype turn = 0; turn < mostBlocks; ++turn) {
        for (std::size_t i = 0; i < wells.size(); ++i) {
            if (const QByteArrayList& blocks = wells[i].blocks(); written[i] * mostBlocks < (turn + 1) * blocks.size())
                writer.append(static_cast<char>(i) + blocks[written[i]++]);
        }
    }
}

} // namespace

int RecordingSummary::wins(WellIndex well) const
{
    const int before = match ? match->winsBefore.at(indexOf(well)) : 0;
    return before + (wells.at(indexOf(well)).result.status == Status::Won ? 1 : 0);
}

QByteArray encodeRecording(const Recording& recording, const QDateTime& written)
{
    return encodeRecording(PackedRecording::of(recording), written);
}

QByteArray encodeRecording(const PackedRecording& recording, const QDateTime& written)
{
    BlockWriter writer(kRecordingMagic.toByteArray() + ' ' + QByteArray::number(kRecordingVersion) + ' '
                       + QByteArray::number(recording.setup.rulesVersion) + '\n');
    writer.append(QJsonDocument(describeRecording(recording, written)).toJson(QJsonDocument::Compact));

    QByteArray second;
    for (const PackedWell& well : recording.wells) {
        appendHandling(second, well.handling());
        appendRecord(second, well.last(), kEarliestTime);
    }
    writer.append(second);
    appendRecordBlocks(writer, recording.wells);
    return writer.bytes();
}

Result<DecodedRecording> decodeRecording(const QByteArray& bytes)
{
    BlockReader blocks = blocksOf(bytes);
    Result<FileHeader> header = readFileHeader(bytes, blocks);
    if (!header)
        return header.error();
    DecodedRecording decoded{std::move(header->description.recording), header->description.written, {}};
    std::vector<WellRecording>& wells = decoded.recording.wells;
    for (WellRecording& well : wells)
        well.records.reserve(std::min(static_cast<std::size_t>(bytes.size()) / kUsualRecordBytes, kMaxRecords)
                             / wells.size());
    decoded.damage = readRecords(blocks, header->format, wells);
    return decoded;
}

Time RecordingSummary::time() const
{
    return wells.empty() ? Time{} : std::ranges::max(wells, {}, &WellSummary::time).time;
}

Result<RecordingSummary> decodeRecordingSummary(const QByteArray& bytes)
{
    BlockReader blocks = blocksOf(bytes);
    const Result<FileHeader> header = readFileHeader(bytes, blocks);
    if (!header)
        return header.error();
    const Recording& recording = header->description.recording;
    RecordingSummary summary{recording.id, recording.setup, header->description.written, {}, recording.match};
    for (std::size_t i = 0; i < recording.wells.size(); ++i) {
        const Record& last = header->lastRecords[i];
        summary.wells.push_back({recording.wells[i].player, std::get<GameResult>(last.what), last.time});
    }
    if (header->description.endsAsPractice) {
        summary.setup.mode = ModeId::Practice;
        summary.setup.goal.reset();
    }
    return summary;
}

bool isRecording(const QByteArray& bytes)
{
    return bytes.startsWith(kRecordingMagic);
}

bool isFromNewerVersion(const QByteArray& bytes)
{
    const std::optional<FileVersions> versions = versionsOf(bytes);
    if (!versions)
        return false;
    if (versions->format > kRecordingVersion || versions->rules > kRulesVersion)
        return true;
    BlockReader blocks = blocksOf(bytes);
    const Result<QJsonObject> json = readJsonBlock(blocks);
    return json && needsUnknownFeature(*json);
}

} // namespace stackwell
