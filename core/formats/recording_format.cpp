#include "recording_format.h"

#include "board_format.h"
#include "record_codec.h"
#include "setup_format.h"
#include "shape_set_format.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace stackwell {
namespace {

struct RecordingFormat {
    Q_DECLARE_TR_FUNCTIONS(RecordingFormat)
};

constexpr int kRecordingVersion = 1;
constexpr QByteArrayView kRecordingMagic("stackwell-replay");
constexpr qsizetype kMaxFirstLineBytes = 64;
constexpr qsizetype kUsualLengthBytes = 2;
constexpr qsizetype kChecksumBytes = 4;
constexpr qsizetype kGameIdDigits = 16;

constexpr std::size_t kUsualRecordBytes = 4;
/// Over thirty a second for a hundred hours. In memory a record is far larger than in the file.
constexpr std::size_t kMaxRecords = 12'000'000;

struct Versions {
    int format = 0;
    int rules = 0;

    bool areNewer() const { return format > kRecordingVersion || rules > kRulesVersion; }
};

std::optional<Versions> versionsOf(const QByteArray& bytes)
{
    const qsizetype lineEnd = bytes.left(kMaxFirstLineBytes).indexOf('\n');
    const QList<QByteArray> words = bytes.left(std::max<qsizetype>(lineEnd, 0)).split(' ');
    if (words.size() < 3 || words[0] != kRecordingMagic || words[1].toInt() < 1 || words[2].toInt() < 1)
        return std::nullopt;
    return Versions{words[1].toInt(), words[2].toInt()};
}

/// Each covers the one before it, so blocks cannot be dropped or swapped unnoticed.
QByteArray chainedChecksum(const QByteArray& previous, QByteArrayView payload)
{
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData(previous);
    hash.addData(payload);
    return hash.result().first(kChecksumBytes);
}

class BlockWriter {
public:
    explicit BlockWriter(QByteArray firstLine)
        : m_bytes(std::move(firstLine))
    {
    }

    void append(const QByteArray& payload)
    {
        m_checksum = chainedChecksum(m_checksum, payload);
        appendNumber(m_bytes, payload.size());
        m_bytes.append(payload).append(m_checksum);
    }

    /// In one allocation: a long game is encoded every few seconds, and a buffer that grows leaves holes in the heap.
    void append(const QByteArrayList& payloads)
    {
        qsizetype size = m_bytes.size();
        for (const QByteArray& payload : payloads)
            size += kUsualLengthBytes + payload.size() + kChecksumBytes;
        m_bytes.reserve(size);
        for (const QByteArray& payload : payloads)
            append(payload);
    }

    const QByteArray& bytes() const { return m_bytes; }

private:
    QByteArray m_bytes;
    QByteArray m_checksum;
};

class BlockReader {
public:
    explicit BlockReader(const QByteArray& bytes)
        : m_reader(QByteArrayView(bytes).sliced(bytes.indexOf('\n') + 1))
    {
    }

    bool atEnd() const { return m_reader.atEnd(); }

    Result<QByteArrayView> next()
    {
        const QByteArrayView payload = m_reader.take(m_reader.number(0, kMaxRecordingBytes));
        const QByteArrayView checksum = m_reader.take(kChecksumBytes);
        if (!m_reader.isSound())
            return Error{RecordingFormat::tr("the file is cut short")};
        m_checksum = chainedChecksum(m_checksum, payload);
        if (checksum != m_checksum)
            return damaged();
        return payload;
    }

    static Error damaged() { return {RecordingFormat::tr("the file is damaged or has been altered")}; }

private:
    ByteReader m_reader;
    QByteArray m_checksum;
};

QJsonObject setupJson(const Setup& setup)
{
    SetupFields fields = fieldsOf(setup);
    fields[field::kSeed] = QString::number(static_cast<quint64>(setup.seed));
    fields[field::kShapes] = formatShapeSet(setup.shapes);
    if (!setup.board.empty())
        fields[field::kBoard] = formatRows(setup.board, setup.shapes).join(u'\n');
    QJsonObject json;
    for (auto it = fields.cbegin(); it != fields.cend(); ++it)
        json.insert(it.key(), it.value());
    return json;
}

Result<Setup> setupFromJson(const QJsonObject& json)
{
    SetupFields fields;
    for (auto it = json.begin(); it != json.end(); ++it)
        fields.insert(it.key(), it.value().toString());
    Result<ShapeSet> shapes = parseShapeSet(fields.value(field::kShapes));
    if (!shapes)
        return shapes.error();
    Result<Setup> setup = parseSetup(fields, std::move(*shapes));
    if (!setup)
        return setup;
    if (const Failure failure = parseBoard(fields.value(field::kBoard), *setup).assignTo(setup->board))
        return *failure;
    return setup;
}

struct Opening {
    RecordingSummary summary;
    Handling handling;
    bool isPractice = false;
};

/// The first two blocks: the description in JSON; then the first handling, and a copy of the last record.
Result<Opening> readOpening(const QByteArray& bytes, BlockReader& blocks)
{
    const std::optional<Versions> versions = versionsOf(bytes);
    if (!versions)
        return Error{RecordingFormat::tr("this is not a Stackwell game, or its beginning is damaged")};
    if (versions->areNewer())
        return Error{RecordingFormat::tr("this game is from a newer version of Stackwell")};

    const Result<QByteArrayView> description = blocks.next();
    if (!description)
        return description.error();
    const QJsonObject json = QJsonDocument::fromJson(description->toByteArray()).object();
    const std::optional<GameId> id = parseGameId(json[u"id"].toString());
    if (!id)
        return BlockReader::damaged();
    Result<Setup> setup = setupFromJson(json[u"setup"].toObject());
    if (!setup)
        return Error{RecordingFormat::tr("its set-up is not valid: %1").arg(setup.error().cause)};
    setup->seedIsChosen = json[u"seed_chosen"].toBool();

    const Result<QByteArrayView> second = blocks.next();
    if (!second)
        return second.error();
    ByteReader reader(*second);
    const Handling handling = readHandling(reader);
    const Record last = readRecord(reader, kEarliestTime);
    const auto* result = std::get_if<GameResult>(&last.what);
    if (!reader.isSound() || result == nullptr)
        return BlockReader::damaged();
    const QDateTime written = QDateTime::fromString(json[u"written"].toString(), Qt::ISODateWithMs);
    return Opening{{*id, std::move(*setup), written, last.time, *result}, handling, json[u"practice"].toBool()};
}

bool isComplete(const std::vector<Record>& records)
{
    return !records.empty() && std::holds_alternative<GameResult>(records.back().what);
}

Failure readRecords(BlockReader& blocks, Recording& recording)
{
    while (!isComplete(recording.records)) {
        const Result<QByteArrayView> block = blocks.next();
        if (!block)
            return block.error();
        const PlayerIndex player = playerOf(*block) == PlayerIndex::Second ? PlayerIndex::Second : PlayerIndex::First;
        std::vector<Record>& records = player == PlayerIndex::First ? recording.records : recording.rivalRecords;
        for (ByteReader reader(*block); !reader.atEnd();) {
            const Record record = readRecord(reader, records.empty() ? kEarliestTime : records.back().time, player);
            if (!reader.isSound() || isComplete(records)
                || recording.records.size() + recording.rivalRecords.size() == kMaxRecords)
                return BlockReader::damaged();
            records.push_back(record);
        }
    }
    return blocks.atEnd() ? Failure() : BlockReader::damaged();
}

} // namespace

QByteArray encodeRecording(const Recording& recording, const QDateTime& written)
{
    return encodeRecording(PackedRecording(recording), written,
                           PackedRecording(recording.ofRival(), PlayerIndex::Second).blocks());
}

QByteArray encodeRecording(const PackedRecording& recording, const QDateTime& written,
                           const QByteArrayList& rivalBlocks)
{
    BlockWriter writer(kRecordingMagic.toByteArray() + ' ' + QByteArray::number(kRecordingVersion) + ' '
                       + QByteArray::number(kRulesVersion) + '\n');
    const QJsonObject description{
        {u"id"_s, formatGameId(recording.id())},     {u"written"_s, written.toUTC().toString(Qt::ISODateWithMs)},
        {u"setup"_s, setupJson(recording.setup())},  {u"seed_chosen"_s, recording.setup().seedIsChosen},
        {u"practice"_s, recording.endsAsPractice()},
    };
    writer.append(QJsonDocument(description).toJson(QJsonDocument::Compact));

    QByteArray block;
    appendHandling(block, recording.handling());
    appendRecord(block, recording.last(), kEarliestTime);
    writer.append(block);
    writer.append(rivalBlocks);
    writer.append(recording.blocks());
    return writer.bytes();
}

Result<DecodedRecording> decodeRecording(const QByteArray& bytes)
{
    BlockReader blocks(bytes);
    Result<Opening> opening = readOpening(bytes, blocks);
    if (!opening)
        return opening.error();
    RecordingSummary& summary = opening->summary;
    DecodedRecording decoded{{summary.id, std::move(summary.setup), opening->handling, {}}, summary.written, {}};
    decoded.recording.records.reserve(
        std::min(static_cast<std::size_t>(bytes.size()) / kUsualRecordBytes, kMaxRecords));
    decoded.damage = readRecords(blocks, decoded.recording);
    return decoded;
}

Result<RecordingSummary> decodeRecordingSummary(const QByteArray& bytes)
{
    BlockReader blocks(bytes);
    Result<Opening> opening = readOpening(bytes, blocks);
    if (!opening)
        return opening.error();
    if (Setup& setup = opening->summary.setup; opening->isPractice) {
        setup.mode = ModeId::Practice;
        setup.goal.reset();
    }
    return std::move(opening->summary);
}

bool isFromNewerVersion(const QByteArray& bytes)
{
    const std::optional<Versions> versions = versionsOf(bytes);
    return versions && versions->areNewer();
}

QString formatGameId(GameId id)
{
    return QString::number(static_cast<quint64>(id), 16).rightJustified(kGameIdDigits, u'0');
}

std::optional<GameId> parseGameId(const QString& text)
{
    bool isNumber = false;
    const quint64 value = text.toULongLong(&isNumber, 16);
    return isNumber && text.size() == kGameIdDigits ? std::optional(GameId{value}) : std::nullopt;
}

} // namespace stackwell
