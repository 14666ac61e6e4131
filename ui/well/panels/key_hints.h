#pragma once

#include "action.h"
#include "key_bindings.h"
#include "key_list.h"
#include "player_input.h"

#include <optional>

namespace stackwell {

class GameFeed;
class KeyLabels;
class Preferences;

/// Lists the keys that this game takes, as they are really bound.
class KeyHints : public KeyList {
    Q_OBJECT

public:
    KeyHints(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    /// For a replay: from now on it lists every move, and lights those that are pressed.
    void showPressed(ActionSet keys);
    /// Lists those keys instead of the player's usual ones.
    void useBindings(const std::optional<KeyBindings>& bindings);

    /// Lists the keys for undo and hints, in the place of Pause.
    void showPracticeTools();
    /// For a game that cannot be paused.
    void showPauseAsMenu();
    /// For a screen that has buttons for all but the moves.
    void showOnlyMoves();
    /// Lists the brush's keys instead, even if the player has hidden the usual list.
    void showPainting(bool isPainting);
    /// Names that device's keys or buttons.
    void showDevice(InputDevice device);

private:
    void refresh();
    static QList<Hint> paintingHints();
    /// The hint has no keys if the rules or the bindings have none for these commands.
    Hint hintFor(std::initializer_list<Command> commands, const QString& meaning, const KeyLabels& labels) const;
    const KeyBindings& bindings() const;

    const GameFeed& m_model;
    const Preferences& m_preferences;
    std::optional<ActionSet> m_pressed;
    std::optional<KeyBindings> m_ownBindings;
    InputDevice m_device = InputDevice::Keyboard;
    bool m_showsPracticeTools = false;
    bool m_showsOnlyMoves = false;
    bool m_pausesGame = true;
    bool m_isPainting = false;
};

} // namespace stackwell
