#include "packed_recording.h"

#include "record_codec.h"

#include <variant>

namespace stackwell {

namespace {

/// Small, because damage costs the rest of the block that it is in.
constexpr std::size_t kRecordsPerBlock = 64;

} // namespace

PackedWell::PackedWell(const WellRecording& well)
    : m_handling(well.handling)
    , m_player(well.player)
{
    for (const Record& record : well.records)
        append(record);
}

void PackedWell::append(const Record& record)
{
    if (m_count % kRecordsPerBlock == 0)
        m_blocks.append(QByteArray());
    appendRecord(m_blocks.last(), record, m_last.time);
    if (++m_count % kRecordsPerBlock == 0)
        m_blocks.last().squeeze();
    m_last = record;

    const auto* edit = std::get_if<Edit>(&record.what);
    if (edit != nullptr && !std::holds_alternative<SetGravity>(*edit) && !std::holds_alternative<ClearBoard>(*edit))
        m_hasPosition = true;
    if (!std::holds_alternative<Handling>(record.what))
        m_isUntouched = edit != nullptr && std::holds_alternative<BeginPractice>(*edit);
}

WellRecording PackedWell::unpacked() const
{
    WellRecording well{m_handling, {}, m_player};
    well.records.reserve(m_count);
    Time previous = kEarliestTime;
    for (const QByteArray& block : m_blocks) {
        for (ByteReader reader(block); !reader.atEnd();) {
            previous = well.records.emplace_back(readRecord(reader, previous)).time;
            Q_ASSERT(reader.isSound());
        }
    }
    return well;
}

PackedRecording PackedRecording::of(const Recording& recording)
{
    return {recording.id, recording.setup, std::vector<PackedWell>(recording.wells.begin(), recording.wells.end()),
            recording.match};
}

Recording PackedRecording::unpacked() const
{
    Recording recording{id, setup, {}, match};
    for (const PackedWell& well : wells)
        recording.wells.push_back(well.unpacked());
    return recording;
}

} // namespace stackwell
