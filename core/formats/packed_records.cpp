#include "packed_records.h"

#include "record_codec.h"

#include <utility>
#include <variant>

namespace stackwell {

namespace {

/// Small, because damage costs the rest of the block that it is in.
constexpr std::size_t kRecordsPerBlock = 64;

} // namespace

void PackedRecords::append(std::span<const Record> records)
{
    for (const Record& record : records) {
        if (m_count % kRecordsPerBlock == 0)
            m_blocks.append(QByteArray());
        appendRecord(m_blocks.last(), record, std::exchange(m_lastTime, record.time), m_player);
        if (++m_count % kRecordsPerBlock == 0)
            m_blocks.last().squeeze();
        m_hasEdits = m_hasEdits || std::holds_alternative<Edit>(record.what);
    }
}

} // namespace stackwell
