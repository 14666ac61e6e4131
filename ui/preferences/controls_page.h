#pragma once

#include "key_bindings.h"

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

    KeyButton* buttonFor(Command command, int place) const;

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Place {
        Command command;
        int index;
    };

    QLayout* createPresetRow();
    KeyButton* createKeyButton(Place place);
    void refresh();
    void invite(Place place);
    void offer(Place place, const PhysicalKey& key);
    void bind(Place place, const PhysicalKey& key);
    void unbind(Place place);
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
