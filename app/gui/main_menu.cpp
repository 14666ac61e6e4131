#include "main_menu.h"

#include "key_labels.h"
#include "language.h"

#include <QAction>
#include <QKeyCombination>
#include <QKeySequence>
#include <QMenu>
#include <QMenuBar>

#include <algorithm>
#include <array>

namespace stackwell {

namespace {

constexpr std::array<std::pair<Command, MenuItem>, 8> kBoundItems{{
    {Command::Hint, MenuItem::Hint},
    {Command::PerfectClear, MenuItem::PerfectClear},
    {Command::Undo, MenuItem::Undo},
    {Command::Redo, MenuItem::Redo},
    {Command::Pause, MenuItem::Pause},
    {Command::Restart, MenuItem::Restart},
    {Command::FullScreen, MenuItem::FullScreen},
    {Command::HowToPlay, MenuItem::HowToPlay},
}};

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

MainMenu::MainMenu(QMenuBar& bar, const Preferences& preferences)
    : QObject(&bar)
    , m_preferences(preferences)
{
    using enum MenuItem;
    m_menus = {
        addMenu(bar, {{NewGame, Restart, Pause, EndGame}, {Home, Scores, Replays, OpenReplay}, {Quit}}),
        addMenu(bar,
                {{Undo, Redo},
                 {CopyPosition, CopyMoves, CopyImage},
                 {PasteFumen, PreviousPage, NextPage},
                 {Gravity, Pieces, PaintWithKeys, ClearBoard},
                 {Hint, PerfectClear}}),
        addMenu(bar, {{FullScreen, KeyHints}}),
        addMenu(bar, {{Mute}, {Preferences, ShapeEditor}}),
        addMenu(bar, {{HowToPlay}, {About, AboutQt}}),
    };
    const QMap<MenuItem, QKeySequence> shortcuts{
        {NewGame, standardOr(QKeySequence::New, Qt::CTRL | Qt::Key_N)},
        {EndGame, Qt::CTRL | Qt::Key_E},
        {Home, Qt::ALT | Qt::Key_Home},
        {Scores, Qt::CTRL | Qt::Key_H},
        {Replays, Qt::CTRL | Qt::Key_R},
        {OpenReplay, QKeySequence::Open},
        {Quit, standardOr(QKeySequence::Quit, Qt::CTRL | Qt::Key_Q)},
        {Undo, QKeySequence::Undo},
        {CopyPosition, QKeySequence::Copy},
        {CopyMoves, Qt::CTRL | Qt::SHIFT | Qt::Key_C},
        {CopyImage, Qt::CTRL | Qt::Key_I},
        {PasteFumen, QKeySequence::Paste},
        {PreviousPage, Qt::CTRL | Qt::Key_PageUp},
        {NextPage, Qt::CTRL | Qt::Key_PageDown},
        {Gravity, Qt::CTRL | Qt::Key_G},
        {Pieces, Qt::CTRL | Qt::Key_K},
        {PaintWithKeys, Qt::CTRL | Qt::Key_B},
        {Mute, Qt::CTRL | Qt::Key_M},
        {Preferences, standardOr(QKeySequence::Preferences, Qt::CTRL | Qt::Key_Comma)},
    };
    for (auto shortcut = shortcuts.cbegin(); shortcut != shortcuts.cend(); ++shortcut)
        m_actions[shortcut.key()]->setShortcut(shortcut.value());
    m_actions[Redo]->setShortcuts(QKeySequence::Redo);
    for (const MenuItem item : {Undo, Redo})
        m_actions[item]->setAutoRepeat(true);
    m_actions[Quit]->setMenuRole(QAction::QuitRole);
    m_actions[Preferences]->setMenuRole(QAction::PreferencesRole);
    m_actions[About]->setMenuRole(QAction::AboutRole);
    m_actions[AboutQt]->setMenuRole(QAction::AboutQtRole);
    for (const MenuItem item : {Pause, Gravity, PaintWithKeys, FullScreen, KeyHints, Mute})
        m_actions[item]->setCheckable(true);
    keepTranslated(&bar, [this] { setTexts(); });
}

QAction* MainMenu::actionFor(Command command) const
{
    const auto* bound = std::ranges::find(kBoundItems, command, &std::pair<Command, MenuItem>::first);
    return bound == kBoundItems.end() ? nullptr : m_actions[bound->second];
}

QMenu* MainMenu::addMenu(QMenuBar& bar, std::initializer_list<std::initializer_list<MenuItem>> groups)
{
    QMenu* menu = bar.addMenu(QString());
    for (const auto& group : groups) {
        if (!menu->isEmpty())
            menu->addSeparator();
        for (const MenuItem item : group) {
            m_actions[item] = menu->addAction(QString());
            m_actions[item]->setAutoRepeat(false);
            m_actions[item]->setMenuRole(QAction::NoRole);
            // Shortcuts go on working while the bar is hidden.
            bar.window()->addAction(m_actions[item]);
        }
    }
    connect(menu, &QMenu::aboutToShow, this, [this] {
        setTexts();
        emit opened();
    });
    return menu;
}

void MainMenu::setTexts()
{
    using enum MenuItem;
    const QStringList titles{tr("&Game"), tr("&Edit"), tr("&View"), tr("&Settings"), tr("&Help")};
    for (qsizetype i = 0; i < m_menus.size(); ++i)
        m_menus[i]->setTitle(titles[i]);

    QMap<MenuItem, QString> texts{
        {NewGame, tr("&New Game")},
        {Restart, tr("&Restart")},
        {Pause, tr("&Pause")},
        {EndGame, tr("&End Game")},
        {Home, tr("H&ome")},
        {Scores, tr("&High Scores")},
        {Replays, tr("Rep&lays")},
        {OpenReplay, tr("Open Repla&y…")},
        {Quit, tr("&Quit")},
        {Undo, tr("&Undo")},
        {Redo, tr("&Redo")},
        {CopyPosition, tr("&Copy Position as Fumen")},
        {CopyMoves, tr("Copy &Moves as Fumen…")},
        {CopyImage, tr("Copy Board as &Image")},
        {PasteFumen, tr("&Paste Fumen")},
        {PreviousPage, tr("Pre&vious Page")},
        {NextPage, tr("&Next Page")},
        {Gravity, tr("&Gravity")},
        {Pieces, tr("&Queue and Hold…")},
        {PaintWithKeys, tr("Paint with &Keys")},
        {ClearBoard, tr("Clear &Board")},
        {Hint, tr("&Hint")},
        {PerfectClear, tr("&Find a Perfect Clear")},
        {FullScreen, tr("&Full Screen")},
        {KeyHints, tr("Show &Keys")},
        {Mute, tr("&Mute")},
        {Preferences, tr("&Preferences…")},
        {ShapeEditor, tr("&Shape Editor…")},
        {HowToPlay, tr("&How to Play")},
        {About, tr("&About Stackwell")},
        {AboutQt, tr("About &Qt")},
    };
    // These keys go by position, which a QShortcut cannot: the menu only names them.
    for (const auto& [command, item] : kBoundItems) {
        if (const QStringList keys = KeyLabels(m_preferences).of(command); !keys.isEmpty())
            texts[item] += u'\t' + keys.first();
    }
    for (auto text = texts.cbegin(); text != texts.cend(); ++text)
        m_actions[text.key()]->setText(text.value());
}

} // namespace stackwell
