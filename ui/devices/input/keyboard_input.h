#pragma once

#include "game_model.h"
#include "key_bindings.h"

#include <QHash>
#include <QObject>
#include <QTimer>
class QKeyEvent;
class QWidget;

namespace stackwell {

class Preferences;

/// Turns key events into presses and releases for a GameModel, as they arrive, and the other bound keys into commands.
///
/// The desktop's own key repeat must be ignored. X11 sends a repeat as a release and a press that share one timestamp
/// and are often not flagged as auto-repeat. So a release that may belong to a repeat waits a moment for that press.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(GameModel& model, Preferences& preferences, QObject* parent = nullptr);

    /// Takes the keys that reach the widget, and pauses the game when it loses the focus.
    void watch(QWidget* widget);
    /// Uses `bindings` instead of the player's usual ones. An empty value restores the usual ones.
    void useBindings(std::optional<KeyBindings> bindings) { m_ownBindings = std::move(bindings); }

    void setContext(KeyContext context) { m_context = context; }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// Emitted for the commands that are not moves in the game.
    void commandPressed(stackwell::Command command);
    /// Emitted when a key has made a move in the game.
    void used();

private:
    /// Identifies a key, so that a release matches its press even if the modifiers changed in between.
    enum class KeyId : qint64 {};

    struct HeldKey {
        Command command;
        quint64 timestampMs;
        Duration pressedAt;
    };

    struct Release {
        KeyId key;
        quint64 timestampMs;
        bool isCertain;
    };

    static KeyId idOf(const QKeyEvent& event);
    std::optional<Command> commandOf(const QKeyEvent& event) const;
    bool isRepeat(const QKeyEvent& press) const;
    bool isTooSoonToRepeat(const QKeyEvent& release) const;
    bool takePress(const QKeyEvent& event);
    bool takeRelease(const QKeyEvent& event);
    void settleDoubt(KeyState verdict);
    void release(KeyId key);

    GameModel& m_model;
    Preferences& m_preferences;
    std::optional<KeyBindings> m_ownBindings;
    KeyContext m_context = KeyContext::Usual;
    QMap<KeyId, HeldKey> m_held;
    std::optional<Release> m_lastRelease;
    QTimer m_doubt; ///< Runs while the last release may yet turn out to be a repeat.
};

} // namespace stackwell
