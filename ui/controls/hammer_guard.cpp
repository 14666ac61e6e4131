#include "controls/hammer_guard.h"

#include "input/key_events.h"

#include <QKeyEvent>
#include <QWidget>

#include <utility>

namespace stackwell {

namespace {

constexpr Duration kQuietAfterHammering = 1s;

} // namespace

HammerGuard::HammerGuard(Clock clock, Bindings commandOf, QWidget* card)
    : QObject(card)
    , m_clock(std::move(clock))
    , m_commandOf(std::move(commandOf))
{
    for (QWidget* child : card->findChildren<QWidget*>())
        child->installEventFilter(this);
}

void HammerGuard::arm()
{
    m_hammeredAt = m_clock().steady;
}

bool HammerGuard::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        disarm();
    if (event->type() != QEvent::KeyPress || !m_hammeredAt)
        return false;

    const std::optional<PhysicalKey> key = physicalKeyOf(static_cast<QKeyEvent&>(*event));
    const std::optional<Command> command = key ? m_commandOf(*key) : std::nullopt;
    const bool isHammering = command && actionOf(*command) && m_clock().steady - *m_hammeredAt < kQuietAfterHammering;
    if (isHammering)
        arm();
    else if (!command || actionOf(*command))
        disarm();
    return isHammering;
}

} // namespace stackwell
