#include "stray_key_filter.h"

#include "key_events.h"

#include <QKeyEvent>
#include <QWidget>

#include <utility>

namespace stackwell {

namespace {

constexpr Duration kQuietTimeNeeded = 1s;

} // namespace

StrayKeyFilter::StrayKeyFilter(Clock clock, Bindings commandOf, QWidget* card)
    : QObject(card)
    , m_clock(std::move(clock))
    , m_commandOf(std::move(commandOf))
    , m_quiet(this)
{
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &StrayKeyFilter::quietened);
    for (QWidget* child : card->findChildren<QWidget*>())
        child->installEventFilter(this);
}

void StrayKeyFilter::arm()
{
    m_lastStrayKeyAt = m_clock().steady;
    m_quiet.start(std::chrono::ceil<std::chrono::milliseconds>(kQuietTimeNeeded));
}

void StrayKeyFilter::disarm()
{
    m_lastStrayKeyAt.reset();
    m_quiet.stop();
}

bool StrayKeyFilter::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::MouseButtonPress)
        disarm();
    if (event->type() != QEvent::KeyPress || !m_lastStrayKeyAt)
        return false;

    const std::optional<PhysicalKey> key = physicalKeyOf(static_cast<QKeyEvent&>(*event));
    const std::optional<Command> command = key ? m_commandOf(*key) : std::nullopt;
    const bool isStray = command && actionOf(*command) && m_clock().steady - *m_lastStrayKeyAt < kQuietTimeNeeded;
    if (isStray)
        arm();
    else if (!command || actionOf(*command))
        disarm();
    return isStray;
}

} // namespace stackwell
