#pragma once

#include <chrono>
#include <optional>

namespace stackwell {

using namespace std::chrono_literals;

using Duration = std::chrono::microseconds;

/// An instant of game time. The first piece appears at 0; a countdown runs before that.
using Time = std::chrono::microseconds;

/// The next instant at which something is due, if anything is.
using Deadline = std::optional<Time>;

constexpr Time kEarliestTime = -10s;
constexpr Time kLatestTime = 100h;

constexpr Deadline earlier(Deadline a, Deadline b)
{
    return !a || (b && *b < *a) ? b : a;
}

constexpr std::chrono::milliseconds::rep wholeMilliseconds(Duration duration)
{
    return std::chrono::duration_cast<std::chrono::milliseconds>(duration).count();
}

} // namespace stackwell
