#pragma once

#include <QtPlugin>

#include <cstdint>
#include <optional>
#include <span>

namespace stackwell {

constexpr int kSampleRateHz = 48'000;

/// The system's default output, for one channel of 16-bit samples.
class Speaker {
public:
    virtual ~Speaker() = default;

    /// Opens the device if need be, or the new one if the default has changed. Returns how many samples can be written
    /// now, or nothing if there is no device.
    virtual std::optional<std::size_t> room() = 0;
    virtual void write(std::span<const std::int16_t> samples) = 0;
    /// Lets go of the device.
    virtual void close() = 0;
};

} // namespace stackwell

Q_DECLARE_INTERFACE(stackwell::Speaker, "org.stackwell.Speaker/1")
