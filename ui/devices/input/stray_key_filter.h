#pragma once

#include "clock.h"
#include "command.h"
#include "physical_key.h"

#include <QObject>
#include <QTimer>

#include <functional>
#include <optional>

class QWidget;

namespace stackwell {

/// Keeps game keys from pressing the buttons of a card, because the player is still pressing them when a game stops.
/// They are ignored until none has been pressed for a while.
class StrayKeyFilter : public QObject {
    Q_OBJECT

public:
    using Bindings = std::function<std::optional<Command>(const PhysicalKey&)>;

    /// Watches the widgets that the card has at this point; those added later are not filtered.
    StrayKeyFilter(Clock clock, Bindings commandOf, QWidget* card);

    /// Starts ignoring game keys, or restarts the wait.
    void arm();
    void disarm();

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// The game keys have come to rest, and no other key has been pressed.
    void quietened();

private:
    Clock m_clock;
    Bindings m_commandOf;
    std::optional<Duration> m_lastStrayKeyAt;
    QTimer m_quiet;
};

} // namespace stackwell
