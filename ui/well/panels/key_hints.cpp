#include "key_hints.h"

#include "game_feed.h"
#include "key_bindings.h"
#include "key_labels.h"
#include "language.h"
#include "names.h"
#include "pad_bindings.h"
#include "preference_list.h"
#include "preferences.h"

#include <QKeySequence>

#include <utility>

namespace stackwell {

KeyHints::KeyHints(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : KeyList(Qt::BottomEdge, parent)
    , m_model(model)
    , m_preferences(preferences)
{
    // A change of phase is also when a keyboard layout that was switched meanwhile gets noticed.
    connect(&model, &GameFeed::phaseChanged, this, &KeyHints::refresh);
    preferences.onChange({pref::kKeyHints, pref::section::kKeys, pref::section::kKeyLabels, pref::section::kPad}, this,
                         &KeyHints::refresh);
    keepTranslated(this, [this] { refresh(); });
}

void KeyHints::showPressed(ActionSet keys)
{
    if (std::exchange(m_pressed, keys) != keys)
        refresh();
}

void KeyHints::useBindings(const std::optional<KeyBindings>& bindings)
{
    m_ownBindings = bindings;
    refresh();
}

void KeyHints::showDevice(InputDevice device)
{
    if (std::exchange(m_device, device) != device)
        refresh();
}

void KeyHints::showPracticeTools()
{
    m_showsPracticeTools = true;
    refresh();
}

void KeyHints::showPauseAsMenu()
{
    m_pausesGame = false;
    refresh();
}

void KeyHints::showOnlyMoves()
{
    m_showsOnlyMoves = true;
    refresh();
}

void KeyHints::showPainting(bool isPainting)
{
    m_isPainting = isPainting;
    refresh();
}

QList<KeyList::Hint> KeyHints::paintingHints()
{
    const auto label = [](Qt::Key key) { return QKeySequence(key).toString(QKeySequence::NativeText); };
    return {
        {{u"←↑↓→"_s}, tr("Move")},
        {{label(Qt::Key_Space)}, tr("Paint, erase")},
        //: With Shift held, the arrows paint a line
        {{KeyLabels::tr("Shift")}, tr("Draw a line")},
        {{label(Qt::Key_Tab)}, tr("Colour")},
        {{label(Qt::Key_Escape)}, tr("Done")},
    };
}

void KeyHints::refresh()
{
    if (m_isPainting) {
        setHints(paintingHints());
        return;
    }
    if (!m_model.hasGame() || !(m_pressed || m_preferences.get(pref::kKeyHints))) {
        setHints({});
        return;
    }
    const KeyLabels labels(m_preferences, bindings());
    QList<Hint> rows;
    const auto add = [&](std::initializer_list<Command> commands, const QString& meaning) {
        if (const Hint hint = hintFor(commands, meaning, labels); !hint.keys.isEmpty())
            rows.append(hint);
    };
    add({Command::Left, Command::Right}, tr("Move"));
    if (m_showsOnlyMoves) {
        add({Command::Clockwise}, tr("Turn") + u" ↻"_s);
        add({Command::CounterClockwise}, tr("Turn") + u" ↺"_s);
    } else {
        add({Command::CounterClockwise, Command::Clockwise}, tr("Turn"));
    }
    for (const Command command : {Command::SoftDrop, Command::HardDrop, Command::Hold})
        add({command}, Names::of(command));
    if (m_pressed || m_showsOnlyMoves)
        add({Command::HalfTurn}, Names::of(Command::HalfTurn));
    else if (m_showsPracticeTools)
        add({Command::Undo, Command::Redo}, tr("Undo, redo"));
    else
        add({Command::Pause}, m_pausesGame ? Names::of(Command::Pause) : tr("Menu"));
    if (m_showsPracticeTools && !m_pressed) {
        add({Command::Hint, Command::PerfectClear}, tr("Hint, solve"));
        add({Command::NewBag}, tr("New bag"));
    }
    setHints(rows);
}

KeyList::Hint KeyHints::hintFor(std::initializer_list<Command> commands, const QString& meaning,
                                const KeyLabels& labels) const
{
    Hint hint{{}, meaning};
    for (const Command command : commands) {
        const std::optional<Action> action = actionOf(command);
        if ((action && !m_model.game().rulebook().allows(*action))
            || (!m_pressed && m_device == InputDevice::Keyboard && bindings().keysOf(command).isEmpty()))
            continue;
        if (action && m_pressed && m_pressed->contains(*action))
            hint.lit.append(hint.keys.size());
        const QList<PadButton>& buttons = m_preferences.padBindings().keysOf(command);
        hint.keys.append(m_device == InputDevice::Pad && !buttons.isEmpty() ? KeyLabels::of(buttons.first())
                                                                            : labels.firstOf(command));
    }
    return hint;
}

const KeyBindings& KeyHints::bindings() const
{
    return m_ownBindings ? *m_ownBindings : m_preferences.bindings();
}

} // namespace stackwell
