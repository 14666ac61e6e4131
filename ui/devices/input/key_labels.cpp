#include "key_labels.h"

#include "key_events.h"
#include "preferences.h"
#include "window_system.h"

#include <QKeyEvent>

namespace stackwell {

namespace {

constexpr QLatin1StringView kLabelsSection(pref::section::kKeyLabels.section);

QString capitalized(const QString& character)
{
    // The capital of ß is two letters, which no key has on it.
    const QString capital = character.toUpper();
    return capital.size() == character.size() ? capital : character;
}

QString usLabel(const PhysicalKey& key)
{
    switch (key.usKey()) {
    case Qt::Key_Left:
        return u"←"_s;
    case Qt::Key_Right:
        return u"→"_s;
    case Qt::Key_Up:
        return u"↑"_s;
    case Qt::Key_Down:
        return u"↓"_s;
    case Qt::Key_Shift:
        return KeyLabels::tr("Shift");
    case Qt::Key_Control:
        return KeyLabels::tr("Ctrl");
    case Qt::Key_Alt:
        return KeyLabels::tr("Alt");
    case Qt::Key_Meta:
        return KeyLabels::tr("Meta");
    case Qt::Key_Return:
        return KeyLabels::tr("Enter");
    case Qt::Key_unknown:
        return key.name();
    default:
        return QKeySequence(key.usKey()).toString(QKeySequence::NativeText);
    }
}

} // namespace

KeyLabels::KeyLabels(const Preferences& preferences)
    : KeyLabels(preferences, preferences.bindings())
{
}

KeyLabels::KeyLabels(const Preferences& preferences, const KeyBindings& bindings)
    : m_preferences(preferences)
    , m_bindings(bindings)
{
}

QString KeyLabels::of(const PhysicalKey& key) const
{
    switch (key.kind()) {
    case KeyKind::Modifier:
        //: A side of the keyboard, and Shift, Ctrl, Alt or Meta
        return (key.name().startsWith(u"Left") ? tr("Left %1") : tr("Right %1")).arg(usLabel(key));
    case KeyKind::Keypad:
        return tr("Num %1").arg(usLabel(key));
    case KeyKind::Character:
        if (const QString character = characterInLayout(key); !character.isEmpty())
            return capitalized(character);
        return m_preferences.section(kLabelsSection).value(key.name().toLower(), usLabel(key));
    case KeyKind::Named:
        break;
    }
    return usLabel(key);
}

QString KeyLabels::of(PadButton button)
{
    const auto arrowFrom = [button](PadButton up) {
        return u"↑↓←→"_s.at(static_cast<int>(button) - static_cast<int>(up));
    };
    if (button >= PadButton::RightStickUp)
        return u"RS "_s + arrowFrom(PadButton::RightStickUp);
    if (button >= PadButton::LeftStickUp)
        return u"LS "_s + arrowFrom(PadButton::LeftStickUp);
    if (button >= PadButton::Up && button <= PadButton::Right)
        return arrowFrom(PadButton::Up);
    if (button == PadButton::LeftStick || button == PadButton::RightStick)
        return button == PadButton::LeftStick ? u"LS"_s : u"RS"_s;
    // What is printed on a pad is the same in every language.
    return nameOf(button);
}

QStringList KeyLabels::of(Command command) const
{
    const QList<PhysicalKey>& keys = m_bindings.keysOf(command);
    QStringList labels;
    for (const PhysicalKey& key : keys) {
        const auto isTwin = [&](const PhysicalKey& other) { return other != key && other.usKey() == key.usKey(); };
        const bool onBothSides = key.kind() == KeyKind::Modifier && std::any_of(keys.begin(), keys.end(), isTwin);
        labels.append(onBothSides ? usLabel(key) : of(key));
    }
    labels.removeDuplicates();
    return labels;
}

void KeyLabels::learn(const QKeyEvent& press, Preferences& preferences)
{
    const std::optional<PhysicalKey> key = physicalKeyOf(press);
    const QString label = capitalized(press.text());
    if (!key || key->kind() != KeyKind::Character || press.modifiers() != Qt::NoModifier || label.size() != 1
        || !label.front().isPrint())
        return;
    QMap<QString, QString> labels = preferences.section(kLabelsSection);
    const QString name = key->name().toLower();
    if (labels.value(name, usLabel(*key)) == label || !characterInLayout(*key).isEmpty())
        return;
    labels[name] = label;
    preferences.setSection(kLabelsSection, labels);
}

} // namespace stackwell
