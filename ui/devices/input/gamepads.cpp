#include "gamepads.h"

#include "preference_list.h"
#include "recording.h"

#include <QApplication>
#include <QCoreApplication>
#include <QMetaObject>
#include <QPointer>
#include <QWidget>
#include <QWindow>
#include <Qt>

#include <algorithm>
#include <chrono>
#include <utility>

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kStepRepeatDelay = 400ms;
constexpr std::chrono::milliseconds kStepRepeatInterval = 90ms;

QWidget* padTarget()
{
    QWidget* window = QApplication::activeWindow();
    if (window == nullptr)
        return nullptr;
    // Prefer a modal dialog, because one that has only just opened is not the active window yet.
    if (QWidget* modal = QApplication::activeModalWidget())
        window = modal;
    if (QWidget* popup = QApplication::activePopupWidget())
        window = popup;
    // focusWidget() still returns a hidden control if no other could take the focus, so go up to a visible parent.
    QWidget* focused = window->focusWidget();
    while (focused != nullptr && !focused->isVisible())
        focused = focused->parentWidget();
    return focused != nullptr ? focused : window;
}

bool isAccepted(PadEvent& event, QPointer<QWidget> widget)
{
    while (!widget.isNull()) {
        event.ignore();
        QCoreApplication::sendEvent(widget, &event);
        if (event.isAccepted())
            return true;
        widget = widget.isNull() || widget->isWindow() ? nullptr : widget->parentWidget();
    }
    return false;
}

} // namespace

Gamepads::Gamepads(const Preferences& preferences, QObject* parent)
    : QObject(parent)
    , m_preferences(preferences)
    , m_stepRepeat(this)
    , m_screenSaver(this)
    , m_poller(new PadPoller)
    , m_thread(m_poller)
{
    connect(m_poller, &PadPoller::changed, this, &Gamepads::take);
    connect(&m_stepRepeat, &QTimer::timeout, this, &Gamepads::repeatStep);
    connect(qApp, &QApplication::focusWindowChanged, this, [this](const QWindow* window) {
        m_thread.post([poller = m_poller, isInFront = window != nullptr] { poller->setInFront(isInFront); });
        m_stepRepeat.stop();
    });
}

void Gamepads::start()
{
    m_thread.post([poller = m_poller] { poller->start(); });
    m_thread.start();
}

void Gamepads::take(const std::vector<PadState>& pads)
{
    const qreal deadZone = m_preferences.get(pref::kDeadZone) / 100.0;
    const std::vector<Pad> before = std::exchange(m_pads, {});
    std::vector<std::pair<Pad, PadButtons>> changes;
    bool hasNewPad = false;
    for (const PadState& state : pads) {
        const auto known = std::ranges::find(before, state.id, &Pad::id);
        const bool isNew = known == before.end();
        const Pad& pad =
            m_pads.emplace_back(Pad{state.id, buttonsDown(state, isNew ? PadButtons() : known->down, deadZone)});
        // Ignore the buttons that are down on a new pad: they were pressed to wake it up.
        changes.emplace_back(pad, isNew ? PadButtons() : pad.down ^ known->down);
        hasNewPad = hasNewPad || isNew;
    }

    // Send events only after the state is updated: a press may open a message box, whose event loop calls this again.
    if (hasNewPad)
        emit pluggedIn();
    for (const Pad& pad : before) {
        if (std::ranges::count(pads, pad.id, &PadState::id) == 0)
            send(PadEvent::Kind::Unplugged, pad.id, {});
    }
    for (const auto& [pad, changed] : changes)
        sendEach(PadEvent::Kind::Release, pad.id, changed & ~pad.down);
    for (const auto& [pad, changed] : changes)
        sendEach(PadEvent::Kind::Press, pad.id, changed & pad.down);
}

void Gamepads::sendEach(PadEvent::Kind kind, PadId pad, PadButtons buttons)
{
    for (std::size_t button = 0; button < buttons.size(); ++button) {
        if (buttons[button])
            send(kind, pad, static_cast<PadButton>(button));
    }
}

void Gamepads::send(PadEvent::Kind kind, PadId pad, PadButton button)
{
    m_stepRepeat.stop();
    if (kind == PadEvent::Kind::Press && padTarget() != nullptr)
        m_screenSaver.noteActivity();
    // A single pad is the right player's, which leaves the keyboard to the left one.
    const bool isLeftPlayers = m_pads.size() > 1 && m_pads.front().id == pad;
    PadEvent event(kind, pad, button, isLeftPlayers ? Side::Left : Side::Right);
    if (isAccepted(event, padTarget()) || kind != PadEvent::Kind::Press)
        return;
    m_heldStep = button == PadButton::Start ? PadStep::Choose : stepOf(button);
    if (QWidget* target = padTarget(); m_heldStep && target != nullptr) {
        if (*m_heldStep <= PadStep::Right)
            m_stepRepeat.start(kStepRepeatDelay);
        navigate(*target, *m_heldStep);
    }
}

void Gamepads::repeatStep()
{
    m_stepRepeat.start(kStepRepeatInterval);
    if (QWidget* target = padTarget(); m_heldStep && target != nullptr)
        navigate(*target, *m_heldStep);
}

} // namespace stackwell
