#include "controls_page.h"

#include "accessibility.h"
#include "explanation.h"
#include "key_button.h"
#include "key_labels.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "pad_bindings.h"
#include "preference_controls.h"
#include "preference_list.h"
#include "preferences.h"

#include <QComboBox>
#include <QFormLayout>
#include <QGridLayout>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QKeySequence>
#include <QLabel>
#include <QLayout>
#include <QLocale>
#include <QPushButton>
#include <QSpinBox>
#include <QToolTip>
#include <QVBoxLayout>

#include <algorithm>
#include <optional>

namespace stackwell {

namespace {

constexpr int kPlacesInRow = kKeysPerCommand + kPadButtonsPerCommand;

} // namespace

ControlsPage::ControlsPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_preferences(preferences)
    , m_presets(new QComboBox)
    , m_message(new QLabel)
    , m_act(new QPushButton)
    , m_cancel(new QPushButton(tr("Cancel")))
{
    auto* column = new QVBoxLayout(this);
    column->addLayout(createPresetRow());
    auto* bar = new QHBoxLayout;
    column->addLayout(bar);
    auto* table = new QGridLayout;
    column->addLayout(table);
    column->addStretch();
    table->setVerticalSpacing(1);
    // An empty column separates the keyboard's slots from the gamepad's.
    const int padColumn = kKeysPerCommand + 2;
    table->setColumnMinimumWidth(padColumn - 1, ems(*this, 0.8));
    table->addWidget(new QLabel(tr("Keyboard")), 0, 1, 1, kKeysPerCommand, Qt::AlignCenter);
    table->addWidget(new QLabel(tr("Gamepad")), 0, padColumn, 1, kPadButtonsPerCommand, Qt::AlignCenter);
    for (const Command command : bindableCommands()) {
        // One row is left for the heading of Practice's tools.
        const int row = static_cast<int>(command) + (isPracticeTool(command) ? 2 : 1);
        if (command == Command::Undo) {
            table->addWidget(
                explanation(tr("Only in Practice. These may share a key with Restart, Full screen or How to play.")),
                row - 1, 0, 1, -1, Qt::AlignBottom);
            table->setRowMinimumHeight(row - 1, ems(*this, 2.2));
        }
        const auto add = [&](Place place, int gridColumn, int stretch) {
            m_buttons.append(createKeyButton(place));
            table->addWidget(m_buttons.last(), row, gridColumn);
            table->setColumnStretch(gridColumn, stretch);
        };
        table->addWidget(new QLabel(Names::of(command)), row, 0);
        for (int index = 0; index < kKeysPerCommand; ++index)
            add({command, index, InputDevice::Keyboard}, 1 + index, 3);
        for (int index = 0; index < kPadButtonsPerCommand; ++index)
            add({command, index, InputDevice::Pad}, padColumn + index, 2);
    }

    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(2 * fontMetrics().lineSpacing());

    bar->addWidget(m_message, 1);
    for (QPushButton* button : {m_act, m_cancel}) {
        // A click must not take the focus from a button that waits for a key, or this bar would change under it.
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            if (const std::function<void()> action = m_action; action && button == m_act)
                action();
            for (KeyButton* keyButton : std::as_const(m_buttons))
                keyButton->setChecked(false);
            sayUsage();
        });
    }
    followPreferences(preferences, this, [this] { refresh(); });
}

KeyButton* ControlsPage::buttonFor(Command command, int place) const
{
    return m_buttons[static_cast<int>(command) * kPlacesInRow + place];
}

void ControlsPage::keyPressEvent(QKeyEvent* event)
{
    // Esc answers the open question, and must not close the whole dialog.
    if (event->key() == Qt::Key_Escape && m_action)
        sayUsage();
    else
        QWidget::keyPressEvent(event);
}

QLayout* ControlsPage::createPresetRow()
{
    m_presets->addItems({tr("Arrows"), tr("WASD"), tr("Left-handed"), tr("One-handed")});
    m_presets->setPlaceholderText(tr("Your own"));
    connect(m_presets, &QComboBox::activated, this, [this](int index) { applyPreset(kKeyPresets.at(index)); });
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Preset:"), m_presets);
    auto* deadZone = new QFormLayout;
    deadZone->addRow(tr("Stick &dead zone:"), spinBoxFor(m_preferences, pref::kDeadZone, u' ' + QLocale().percent()));
    auto* row = new QHBoxLayout;
    row->addLayout(form, 1);
    row->addLayout(deadZone);
    return row;
}

void ControlsPage::applyPreset(KeyPreset preset)
{
    // Trying one preset after another can still be undone back to the keys from before the first.
    if (m_keysOfLastPreset != m_preferences.bindings())
        m_keysBeforePresets = m_preferences.bindings();
    m_keysOfLastPreset = KeyBindings(preset);
    m_preferences.setBindings(KeyBindings(preset));
    if (m_keysBeforePresets != m_preferences.bindings())
        say(tr("The preset has replaced your keys."), tr("Undo"),
            [this] { m_preferences.setBindings(m_keysBeforePresets); });
    m_cancel->hide();
}

KeyButton* ControlsPage::createKeyButton(Place place)
{
    auto* button = new KeyButton(place.device);
    const QString name = place.device == InputDevice::Pad ? tr("%1, gamepad button %2") : tr("%1, key %2");
    button->setAccessibleName(name.arg(Names::of(place.command)).arg(place.index + 1));
    button->setTakesEscape(place.command == Command::Pause);
    connect(button, &KeyButton::toggled, this,
            [this, place](bool isWaiting) { isWaiting ? invite(place) : sayUsage(); });
    connect(button, &KeyButton::removalAsked, this, [this, place] { unbind(place); });
    connect(button, &KeyButton::keyChosen, this, [this, place](const PhysicalKey& key, const QKeyEvent& press) {
        KeyLabels::learn(press, m_preferences);
        offer(place, m_preferences.bindings(), key);
    });
    connect(button, &KeyButton::padButtonChosen, this,
            [this, place](PadButton pressed) { offer(place, m_preferences.padBindings(), pressed); });
    connect(button, &KeyButton::chordTried, this, [this, button](const QKeySequence& chord) {
        m_message->setText(
            tr("%1 belongs to the menus. Press a single key.").arg(chord.toString(QKeySequence::NativeText)));
        QToolTip::showText(button->mapToGlobal(button->rect().bottomLeft()), m_message->text(), button);
    });
    return button;
}

void ControlsPage::refresh()
{
    const KeyBindings& bindings = m_preferences.bindings();
    for (const Command command : bindableCommands()) {
        for (int i = 0; i < kPlacesInRow; ++i) {
            const Place place = i < kKeysPerCommand ? Place{command, i, InputDevice::Keyboard}
                                                    : Place{command, i - kKeysPerCommand, InputDevice::Pad};
            buttonAt(place)->setKeyLabel(labelAt(place));
        }
    }
    const auto preset = std::ranges::find_if(kKeyPresets, [&](KeyPreset it) { return KeyBindings(it) == bindings; });
    m_presets->setCurrentIndex(preset == kKeyPresets.end() ? -1 : static_cast<int>(*preset));
    sayUsage();
}

void ControlsPage::invite(Place place)
{
    const QString invitation =
        place.device == InputDevice::Pad ? tr("Press the gamepad button for “%1”.") : tr("Press the key for “%1”.");
    say(invitation.arg(Names::of(place.command)), labelAt(place).isEmpty() ? QString() : tr("Remove Key"),
        [this, place] { unbind(place); });
}

template<typename Table>
void ControlsPage::offer(Place place, const Table& bindings, const typename Table::Key& key)
{
    const std::optional<Command> owner = bindings.clashOf(place.command, key);
    if (!owner) {
        bind(place, bindings, key);
        return;
    }
    askAt(*buttonAt(place),
          tr("%1 is already the key for “%2”. Move it to “%3”?")
              .arg(KeyLabels(m_preferences).of(key), Names::of(*owner), Names::of(place.command)),
          tr("Move Key"), [this, place, bindings, key] { bind(place, bindings, key); });
}

template<typename Table>
void ControlsPage::bind(Place place, Table bindings, const typename Table::Key& key)
{
    bindings.bind(place.command, place.index, key);
    place.index = static_cast<int>(bindings.keysOf(place.command).indexOf(key));
    buttonAt(place)->setFocus();
    m_preferences.setBindings(bindings);
}

template<typename Table>
void ControlsPage::unbind(Place place, Table bindings)
{
    if (const auto keys = bindings.keysOf(place.command); place.index < keys.size())
        bindings.unbind(place.command, keys[place.index]);
    m_preferences.setBindings(bindings);
}

void ControlsPage::unbind(Place place)
{
    place.device == InputDevice::Pad ? unbind(place, m_preferences.padBindings())
                                     : unbind(place, m_preferences.bindings());
}

KeyButton* ControlsPage::buttonAt(Place place) const
{
    return buttonFor(place.command, place.index + (place.device == InputDevice::Pad ? kKeysPerCommand : 0));
}

/// Returns the label of the key in that slot, or an empty text if the slot is free.
QString ControlsPage::labelAt(Place place) const
{
    const auto labelAmong = [&](const auto& keys) {
        return place.index < keys.size() ? KeyLabels(m_preferences).of(keys[place.index]) : QString();
    };
    return place.device == InputDevice::Pad ? labelAmong(m_preferences.padBindings().keysOf(place.command))
                                            : labelAmong(m_preferences.bindings().keysOf(place.command));
}

void ControlsPage::say(const QString& text, const QString& verb, std::function<void()> action)
{
    m_message->setText(text);
    announce(*m_message, text);
    m_act->setText(verb);
    m_act->setVisible(!verb.isEmpty());
    m_cancel->setVisible(static_cast<bool>(action));
    m_action = std::move(action);
}

void ControlsPage::sayUsage()
{
    QStringList keyless;
    for (const Command command : bindableCommands()) {
        if (m_preferences.bindings().keysOf(command).isEmpty())
            keyless.append(Names::of(command));
    }
    say(keyless.isEmpty() ? tr("Click a slot, then press the key. Keys go by their position, so they stay where they "
                               "are when you switch layouts.")
                          : tr("⚠ Without a key: %1.").arg(QLocale().createSeparatedList(keyless)));
}

} // namespace stackwell
