#pragma once

#include "action.h"
#include "game_model.h"
#include "game_time.h"
#include "pad_bindings.h"
#include "pad_driver.h"
#include "pad_event.h"
#include "preferences.h"

#include <QEvent>
#include <QMap>
#include <QObject>
#include <QWidget>

#include <cstdint>

namespace stackwell {

/// Turns PadEvents into presses and releases for a GameModel, and the other bound buttons into commands.
class PadInput : public QObject {
    Q_OBJECT

public:
    enum class Pads : std::uint8_t { All, None, LeftPlayers, RightPlayers };

    PadInput(GameModel& model, const Preferences& preferences, QObject* parent = nullptr);

    /// Takes the events that reach the widget.
    void watch(QWidget* widget) { widget->installEventFilter(this); }
    void listenTo(Pads pads) { m_pads = pads; }

    void setContext(KeyContext context) { m_context = context; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void commandPressed(stackwell::Command command);
    /// Emitted with true when a button is pressed, and with false when a pad is unplugged.
    void useChanged(bool isInUse);

private:
    bool listensTo(const PadEvent& event) const;
    bool takePress(const PadEvent& event);
    void takeRelease(const PadEvent& event);

    GameModel& m_model;
    const Preferences& m_preferences;
    Pads m_pads = Pads::All;
    KeyContext m_context = KeyContext::Usual;
    QMap<std::pair<PadId, PadButton>, Action> m_held;
    Duration m_ignoresUntil{};
};

} // namespace stackwell
