#pragma once

#include "clock.h"
#include "command.h"
#include "physical_key.h"

#include <QObject>

#include <functional>
#include <optional>

class QWidget;

namespace stackwell {

/// Hands are still on the keys when a game stops. Until the moves have been quiet for a while, they do nothing on a
/// card.
class StrayKeyFilter : public QObject {
public:
    using Bindings = std::function<std::optional<Command>(const PhysicalKey&)>;

    /// Watches the widgets that the card has by now.
    StrayKeyFilter(Clock clock, Bindings commandOf, QWidget* card);

    /// Starts the wait, or starts it again.
    void arm();
    void disarm() { m_lastStrayKeyAt.reset(); }

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Clock m_clock;
    Bindings m_commandOf;
    std::optional<Duration> m_lastStrayKeyAt;
};

} // namespace stackwell
