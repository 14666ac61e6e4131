#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace stackwell {

constexpr int kSampleRateHz = 48'000;
constexpr std::size_t kChannelCount = 2;

/// The system's default output, for 16-bit samples, left and right in turn.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Opens the device if need be. Returns how many samples can be written
    /// now, or nothing if there is no device.
    virtual std::optional<std::size_t> room() = 0;
    virtual void write(std::span<const std::int16_t> samples) = 0;
    /// Lets go of the device.
    virtual void close() = 0;
};

} // namespace stackwell
