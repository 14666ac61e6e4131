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
/// The desktop's own key repeat must count for nothing. X11 sends it as a release and a press, often unflagged, that
/// share one timestamp; so a release that may be such a half waits a moment for its other half.
class KeyboardInput : public QObject {
    Q_OBJECT

public:
    KeyboardInput(GameModel& model, Preferences& preferences, QObject* parent = nullptr);

    /// Takes the keys that reach the widget, and pauses the game when it loses the focus.
    void watch(QWidget* widget);
    /// In place of the player's usual ones.
    void useBindings(std::optional<KeyBindings> bindings) { m_ownBindings = std::move(bindings); }

    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    /// For the commands that are not moves in the game.
    void commandPressed(stackwell::Command command);
    /// A key has played.
    void used();

private:
    /// Pairs a release with its press, whatever the modifiers made of the key in between.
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
    QMap<KeyId, HeldKey> m_held;
    std::optional<Release> m_lastRelease;
    QTimer m_doubt; ///< Runs while the last release may yet turn out to be a repeat.
};

} // namespace stackwell
