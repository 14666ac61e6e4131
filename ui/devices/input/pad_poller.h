#pragma once

#include "pad_driver.h"

#include <QObject>
#include <QTimer>

#include <vector>

namespace stackwell {

/// Reads the pads on a DeviceThread. SDL cannot notify us, so it is polled: quickly only while a pad is connected and
/// the game has the focus.
class PadPoller : public QObject {
    Q_OBJECT

public:
    PadPoller();

    /// Loads the driver.
    void start();
    void setInFront(bool isInFront) { m_isInFront = isInFront; }

signals:
    void changed(const std::vector<stackwell::PadState>& pads);

private:
    void poll();

    PadDriver* m_driver = nullptr;
    QTimer m_timer;
    bool m_isInFront = true;
    std::vector<PadState> m_pads;
};

} // namespace stackwell
