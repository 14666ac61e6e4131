#pragma once

#include "device_thread.h"
#include "pad_bindings.h"
#include "pad_buttons.h"
#include "pad_driver.h"
#include "pad_event.h"
#include "pad_navigation.h"
#include "pad_poller.h"
#include "preferences.h"
#include "screen_saver_hold.h"

#include <QObject>
#include <QTimer>

#include <optional>
#include <vector>

namespace stackwell {

/// Watches the gamepads, and sends what is pressed on them to the widget that has the focus as a PadEvent. A press that
/// no widget accepts navigates the controls instead. While another program has the focus, nothing happens.
class Gamepads : public QObject {
    Q_OBJECT

public:
    explicit Gamepads(const Preferences& preferences, QObject* parent = nullptr);

    /// Loads SDL, which takes too long to do before the first frame.
    void start();
    /// Replaces the previous reading of the pads, and sends events for what has changed.
    void take(const std::vector<PadState>& pads);
    int count() const { return static_cast<int>(m_pads.size()); }

signals:
    void pluggedIn();

private:
    struct Pad {
        PadId id;
        PadButtons down{};
    };

    void send(PadEvent::Kind kind, PadId pad, PadButton button);
    void sendEach(PadEvent::Kind kind, PadId pad, PadButtons buttons);
    void repeatStep();

    const Preferences& m_preferences;
    std::vector<Pad> m_pads;
    std::optional<PadStep> m_heldStep;
    QTimer m_stepRepeat;
    ScreenSaverHold m_screenSaver;
    PadPoller* m_poller; ///< Belongs to the thread.
    DeviceThread m_thread;
};

} // namespace stackwell
