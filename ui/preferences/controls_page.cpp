#include "preferences/controls_page.h"

#include "input/key_labels.h"
#include "preferences.h"
#include "preferences/key_button.h"
#include "preferences/preference_controls.h"
#include "text/names.h"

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
#include <QVBoxLayout>

#include <algorithm>
#include <optional>

namespace stackwell {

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
    auto* table = new QGridLayout;
    column->addLayout(table);
    table->setVerticalSpacing(1);
    for (const Command command : allCommands()) {
        const int row = static_cast<int>(command);
        table->addWidget(new QLabel(Names::of(command)), row, 0);
        for (int index = 0; index < kKeysPerCommand; ++index) {
            m_buttons.append(createKeyButton({command, index}));
            table->addWidget(m_buttons.last(), row, index + 1);
            table->setColumnStretch(index + 1, 1);
        }
    }
    table->setColumnStretch(0, 1);

    m_message->setObjectName("message");
    m_message->setTextFormat(Qt::PlainText);
    m_message->setWordWrap(true);
    m_message->setMinimumHeight(3 * fontMetrics().lineSpacing());
    auto* bar = new QHBoxLayout;
    column->addLayout(bar, 1);
    bar->addWidget(m_message, 1);
    for (QPushButton* button : {m_act, m_cancel}) {
        // A click must not take the focus from a button that waits for a key, or this bar would change under it.
        button->setFocusPolicy(Qt::TabFocus);
        bar->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, button] {
            if (const std::function<void()> action = m_action; button == m_act)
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
    return m_buttons[static_cast<int>(command) * kKeysPerCommand + place];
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
    connect(m_presets, &QComboBox::activated, this,
            [this](int index) { m_preferences.setBindings(KeyBindings(kKeyPresets[index])); });
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Preset:"), m_presets);
    return form;
}

KeyButton* ControlsPage::createKeyButton(Place place)
{
    auto* button = new KeyButton;
    button->setAccessibleName(tr("%1, key %2").arg(Names::of(place.command)).arg(place.index + 1));
    button->setTakesEscape(place.command == Command::Pause);
    connect(button, &KeyButton::toggled, this,
            [this, place](bool isWaiting) { isWaiting ? invite(place) : sayUsage(); });
    connect(button, &KeyButton::removalAsked, this, [this, place] { unbind(place); });
    connect(button, &KeyButton::keyChosen, this, [this, place](const PhysicalKey& key, const QKeyEvent& press) {
        KeyLabels::learn(press, m_preferences);
        offer(place, key);
    });
    connect(button, &KeyButton::chordTried, this, [this](const QKeySequence& chord) {
        m_message->setText(tr("%1 is a chord, and those belong to the menus. Press a single key.")
                               .arg(chord.toString(QKeySequence::NativeText)));
    });
    return button;
}

void ControlsPage::refresh()
{
    const KeyBindings& bindings = m_preferences.bindings();
    const KeyLabels labels(m_preferences);
    for (const Command command : allCommands()) {
        const QList<PhysicalKey>& keys = bindings.keysOf(command);
        for (int index = 0; index < kKeysPerCommand; ++index)
            buttonFor(command, index)->setKeyLabel(index < keys.size() ? labels.of(keys[index]) : QString());
    }
    const auto* preset = std::ranges::find_if(kKeyPresets, [&](KeyPreset it) { return KeyBindings(it) == bindings; });
    m_presets->setCurrentIndex(preset == kKeyPresets.end() ? -1 : static_cast<int>(*preset));
    sayUsage();
}

void ControlsPage::invite(Place place)
{
    const bool isTaken = place.index < m_preferences.bindings().keysOf(place.command).size();
    say(tr("Press the key for “%1”.").arg(Names::of(place.command)), isTaken ? tr("Remove Key") : QString(),
        [this, place] { unbind(place); });
}

void ControlsPage::offer(Place place, const PhysicalKey& key)
{
    const std::optional<Command> owner = m_preferences.bindings().commandOf(key);
    if (!owner || owner == place.command) {
        bind(place, key);
        return;
    }
    say(tr("⚠ %1 is already the key for “%2”. Move it to “%3”?")
            .arg(KeyLabels(m_preferences).of(key), Names::of(*owner), Names::of(place.command)),
        tr("Move Key"), [this, place, key] { bind(place, key); });
    m_act->setFocus();
}

void ControlsPage::bind(Place place, const PhysicalKey& key)
{
    KeyBindings bindings = m_preferences.bindings();
    bindings.bind(place.command, place.index, key);
    buttonFor(place.command, static_cast<int>(bindings.keysOf(place.command).indexOf(key)))->setFocus();
    m_preferences.setBindings(bindings);
}

void ControlsPage::unbind(Place place)
{
    KeyBindings bindings = m_preferences.bindings();
    if (const QList<PhysicalKey>& keys = bindings.keysOf(place.command); place.index < keys.size())
        bindings.unbind(keys[place.index]);
    m_preferences.setBindings(bindings);
}

void ControlsPage::say(const QString& text, const QString& verb, std::function<void()> action)
{
    m_message->setText(text);
    m_act->setText(verb);
    m_act->setVisible(!verb.isEmpty());
    m_cancel->setVisible(static_cast<bool>(action));
    m_action = std::move(action);
}

void ControlsPage::sayUsage()
{
    QStringList keyless;
    for (const Command command : allCommands()) {
        if (m_preferences.bindings().keysOf(command).isEmpty())
            keyless.append(Names::of(command));
    }
    say(keyless.isEmpty() ? tr("Click a place, then press the key. Keys go by their position, so they stay where they "
                               "are when you switch layouts.")
                          : tr("⚠ Without a key: %1.").arg(QLocale().createSeparatedList(keyless)));
}

} // namespace stackwell
