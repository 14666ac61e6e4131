#include "packed_recording.h"

#include "record_codec.h"

#include <variant>

namespace stackwell {

namespace {

/// Small, because damage costs the rest of the block that it is in.
constexpr std::size_t kRecordsPerBlock = 64;

} // namespace

PackedRecording::PackedRecording(const Recording& recording, PlayerIndex player)
    : m_opening{recording.id, recording.setup, recording.handling, {}}
    , m_player(player)
{
    for (const Record& record : recording.records)
        append(record);
}

void PackedRecording::append(const Record& record)
{
    if (m_count % kRecordsPerBlock == 0)
        m_blocks.append(QByteArray());
    appendRecord(m_blocks.last(), record, m_last.time, m_player);
    if (++m_count % kRecordsPerBlock == 0)
        m_blocks.last().squeeze();
    m_last = record;

    const auto* edit = std::get_if<Edit>(&record.what);
    m_hasEdits = m_hasEdits || edit != nullptr;
    if (!std::holds_alternative<Handling>(record.what))
        m_isUntouched = edit != nullptr && std::holds_alternative<BeginPractice>(*edit);
}

Recording PackedRecording::unpacked() const
{
    Recording recording = m_opening;
    recording.records.reserve(m_count);
    Time previous = kEarliestTime;
    for (const QByteArray& block : m_blocks) {
        for (ByteReader reader(block); !reader.atEnd();) {
            previous = recording.records.emplace_back(readRecord(reader, previous, m_player)).time;
            Q_ASSERT(reader.isSound());
        }
    }
    return recording;
}

bool PackedRecording::endsAsPractice() const
{
    return m_hasEdits || mode(setup().mode).isPractice;
}

} // namespace stackwell
