#include "command_table.h"

namespace stackwell {

namespace {

/// Not every desktop has a standard key for everything.
QKeySequence standardOr(QKeySequence::StandardKey standard, QKeyCombination fallback)
{
    for (const QKeySequence& keys : QKeySequence::keyBindings(standard)) {
        if (keys[0].keyboardModifiers() != Qt::NoModifier)
            return keys;
    }
    return fallback;
}

} // namespace

QList<CommandTable::Menu> CommandTable::menus()
{
    using enum Command;
    const QList<MenuGroup> game{
        {
            {NewGame, tr("&New Game"), {standardOr(QKeySequence::New, Qt::CTRL | Qt::Key_N)}},
            {Restart, tr("&Restart")},
            {.command = Pause, .text = tr("&Pause"), .isCheckable = true},
            {EndGame, tr("&End Game"), {Qt::CTRL | Qt::Key_E}},
        },
        {
            {HostRoom, tr("Ho&st a Room")},
            {JoinRoom, tr("&Join a Room…"), {Qt::CTRL | Qt::Key_J}},
        },
        {
            {Home, tr("H&ome"), {Qt::ALT | Qt::Key_Home}},
            {Scores, tr("&High Scores"), {Qt::CTRL | Qt::Key_H}},
            {Replays, tr("Rep&lays"), {Qt::CTRL | Qt::Key_R}},
            {Insights, tr("Insi&ghts"), {Qt::CTRL | Qt::Key_T}},
            {OpenReplay, tr("Open Repla&y…"), {QKeySequence::Open}},
            {ImportFolder, tr("&Import Folder…")},
        },
        {
            {.command = Quit,
             .text = tr("&Quit"),
             .shortcuts = {standardOr(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
             .role = QAction::QuitRole},
        },
    };
    const QList<MenuGroup> edit{
        {
            {.command = Undo, .text = tr("&Undo"), .shortcuts = {QKeySequence::Undo}, .repeats = true},
            {.command = Redo,
             .text = tr("&Redo"),
             .shortcuts = QKeySequence::keyBindings(QKeySequence::Redo),
             .repeats = true},
        },
        {
            {CopyPosition, tr("&Copy Position as Fumen"), {QKeySequence::Copy}},
            {CopyMoves, tr("Copy &Moves as Fumen…"), {Qt::CTRL | Qt::SHIFT | Qt::Key_C}},
            {CopyImage, tr("Copy Board as &Image"), {Qt::CTRL | Qt::Key_I}},
        },
        {
            {PasteFumen, tr("&Paste Fumen, Replay or Invite"), {QKeySequence::Paste}},
            {PreviousPage, tr("Pre&vious Page"), {Qt::CTRL | Qt::Key_PageUp}},
            {NextPage, tr("&Next Page"), {Qt::CTRL | Qt::Key_PageDown}},
            {EarlierPositions, tr("&Earlier Positions…")},
        },
        {
            {.command = Gravity, .text = tr("&Gravity"), .shortcuts = {Qt::CTRL | Qt::Key_G}, .isCheckable = true},
            {Pieces, tr("&Queue and Hold…"), {Qt::CTRL | Qt::Key_K}},
            {.command = PaintWithKeys,
             .text = tr("Paint with &Keys"),
             .shortcuts = {Qt::CTRL | Qt::Key_B},
             .isCheckable = true},
            {ClearBoard, tr("Clear &Board")},
        },
        {
            {Hint, tr("&Hint")},
            {PerfectClear, tr("&Find a Perfect Clear")},
            {NewBag, tr("Ne&w Bag")},
            {Drill, tr("&Drill…"), {Qt::CTRL | Qt::Key_D}},
            {.command = TakeBackFaults, .text = tr("&Take Back Finesse Faults"), .isCheckable = true},
        },
    };
    const QList<MenuGroup> view{
        {
            {.command = FullScreen, .text = tr("&Full Screen"), .isCheckable = true},
            {.command = KeyHints, .text = tr("Show &Keys"), .isCheckable = true},
            {.command = AllFigures, .text = tr("Show &All Figures"), .isCheckable = true},
        },
    };
    const QList<MenuGroup> settings{
        {
            {.command = Mute, .text = tr("&Mute"), .shortcuts = {Qt::CTRL | Qt::Key_M}, .isCheckable = true},
            {.command = PlayByEar, .text = tr("Play by &Ear"), .shortcuts = {kPlayByEarShortcut}, .isCheckable = true},
        },
        {
            {.command = Preferences,
             .text = tr("&Preferences…"),
             .shortcuts = {standardOr(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma)},
             .role = QAction::PreferencesRole},
            {ShapeEditor, tr("&Shape Editor…")},
        },
    };
    const QList<MenuGroup> help{
        {
            {HowToPlay, tr("&How to Play")},
        },
        {
            {.command = About, .text = tr("&About Stackwell"), .role = QAction::AboutRole},
            {.command = AboutQt, .text = tr("About &Qt"), .role = QAction::AboutQtRole},
        },
    };
    return {{tr("&Game"), game},
            {tr("&Edit"), edit},
            {tr("&View"), view},
            {tr("&Settings"), settings},
            {tr("&Help"), help}};
}

QString CommandTable::nameOf(Command command)
{
    // In the order of Command.
    static constexpr std::array kNames{
        QT_TR_NOOP("Move left"),
        QT_TR_NOOP("Move right"),
        QT_TR_NOOP("Soft drop"),
        QT_TR_NOOP("Hard drop"),
        QT_TR_NOOP("Turn clockwise"),
        QT_TR_NOOP("Turn counter-clockwise"),
        QT_TR_NOOP("Half turn"),
        QT_TR_NOOP("Hold"),
        QT_TR_NOOP("Pause"),
        QT_TR_NOOP("Change targeting"),
        QT_TR_NOOP("Restart"),
        QT_TR_NOOP("Full screen"),
        QT_TR_NOOP("How to play"),
        QT_TR_NOOP("Say the piece"),
        QT_TR_NOOP("Say where it lands"),
        QT_TR_NOOP("Say the heights"),
        QT_TR_NOOP("Say the gaps"),
        QT_TR_NOOP("Say next and hold"),
        QT_TR_NOOP("Undo"),
        QT_TR_NOOP("Redo"),
        QT_TR_NOOP("Hint"),
        QT_TR_NOOP("Find a perfect clear"),
        QT_TR_NOOP("New bag, or next exercise"),
    };
    static_assert(kNames.size() == kDefaultBindings.size(), "Every bindable command needs a name.");
    return tr(kNames.at(static_cast<std::size_t>(command)));
}

} // namespace stackwell
