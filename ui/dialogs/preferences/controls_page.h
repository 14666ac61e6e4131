#pragma once

#include "key_bindings.h"
#include "player_input.h"

#include <QWidget>

#include <functional>
#include <optional>

class QComboBox;
class QLabel;
class QLayout;
class QPushButton;

namespace stackwell {

class KeyButton;
class Preferences;

/// The preferences page that lists every command with its keys and gamepad buttons.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(Preferences& preferences, QWidget* parent = nullptr);

    /// `place` counts the command's keyboard slots first, and then its gamepad slots.
    KeyButton* buttonFor(Command command, int place) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        Command command;
        int index; ///< Counts only the slots of the same device.
        InputDevice device;
    };

    QLayout* createPresetRow();
    void applyPreset(KeyPreset preset);
    KeyButton* createKeyButton(Place place);
    void refresh();
    void invite(Place place);
    template<typename Table>
    void offer(Place place, const Table& bindings, const typename Table::Key& key);
    template<typename Table>
    void bind(Place place, Table bindings, const typename Table::Key& key);
    template<typename Table>
    void unbind(Place place, Table bindings);
    void unbind(Place place);
    KeyButton* buttonAt(Place place) const;
    QString labelAt(Place place) const;
    /// Shows `text` above the table. If `verb` is given, a button with that label appears beside it and runs `action`.
    void say(const QString& text, const QString& verb = {}, std::function<void()> action = {});
    void sayUsage();

    Preferences& m_preferences;
    QComboBox* m_presets;
    QList<KeyButton*> m_buttons;
    QLabel* m_message;
    QPushButton* m_act;
    QPushButton* m_cancel;
    std::function<void()> m_action;
    KeyBindings m_keysBeforePresets;
    std::optional<KeyBindings> m_keysOfLastPreset;
};

} // namespace stackwell
