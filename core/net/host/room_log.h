#pragma once

#include "message_codec.h"

#include <deque>

namespace stackwell {

/// What has happened in a room, encoded once for all. Each guest is only a position in it, so a slow guest costs no
/// memory, and one who comes back goes on from where it was.
class RoomLog {
public:
    LogPosition begin() const { return LogPosition{m_forgotten}; }
    LogPosition end() const { return LogPosition{m_forgotten + static_cast<int>(m_entries.size())}; }
    const QByteArray& at(LogPosition position) const { return m_entries.at(static_cast<int>(position) - m_forgotten); }

    void append(Message message) { m_entries.push_back(encodeMessage(std::move(message))); }

    void forgetBefore(LogPosition position)
    {
        for (; begin() < position; ++m_forgotten)
            m_entries.pop_front();
    }

private:
    std::deque<QByteArray> m_entries;
    int m_forgotten = 0;
};

} // namespace stackwell
