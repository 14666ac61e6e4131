#include "pad_poller.h"

#include "device_thread.h"
#include "game_time.h"

#include <chrono>
#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kPollInterval = 2ms;
constexpr std::chrono::milliseconds kPollIntervalInBackground = 250ms;
constexpr std::chrono::milliseconds kPollIntervalWithoutPad = 2s;

} // namespace

PadPoller::PadPoller()
    : m_timer(this)
{
    connect(&m_timer, &QTimer::timeout, this, &PadPoller::poll);
}

void PadPoller::start()
{
    if (DeviceDrivers* drivers = loadDeviceDrivers())
        m_driver = drivers->makePadDriver(this);
    if (m_driver != nullptr)
        poll();
}

void PadPoller::poll()
{
    if (std::vector<PadState> pads = m_driver->poll(); pads != m_pads) {
        m_pads = std::move(pads);
        emit changed(m_pads);
    }
    if (m_pads.empty())
        m_timer.start(kPollIntervalWithoutPad);
    else
        m_timer.start(m_isInFront ? kPollInterval : kPollIntervalInBackground);
}

} // namespace stackwell
