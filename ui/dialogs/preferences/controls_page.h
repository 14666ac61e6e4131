#pragma once

#include "key_bindings.h"
#include "player_input.h"

#include <QWidget>

#include <functional>

class QComboBox;
class QLabel;
class QLayout;
class QPushButton;

namespace stackwell {

class KeyButton;
class Preferences;

/// Every action with its keys.
class ControlsPage : public QWidget {
    Q_OBJECT

public:
    explicit ControlsPage(Preferences& preferences, QWidget* parent = nullptr);

    /// A gamepad's places follow the keyboard's.
    KeyButton* buttonFor(Command command, int place) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        Command command;
        int index; ///< Among those of its device.
        InputDevice device;
    };

    QLayout* createPresetRow();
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
    /// Under the table; with a `verb`, beside a button that does `action`.
    void say(const QString& text, const QString& verb = {}, std::function<void()> action = {});
    void sayUsage();

    Preferences& m_preferences;
    QComboBox* m_presets;
    QList<KeyButton*> m_buttons;
    QLabel* m_message;
    QPushButton* m_act;
    QPushButton* m_cancel;
    std::function<void()> m_action;
};

} // namespace stackwell
