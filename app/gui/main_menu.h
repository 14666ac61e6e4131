#pragma once

#include "key_bindings.h"
#include "key_hints.h"
#include "preferences.h"

#include <QMap>
#include <QObject>

#include <cstdint>

class QAction;
class QMenu;
class QMenuBar;

namespace stackwell {

/// What the menus offer.
enum class MenuItem : std::uint8_t {
    NewGame,
    Restart,
    Pause,
    EndGame,
    Home,
    Scores,
    Replays,
    OpenReplay,
    Quit,
    Undo,
    Redo,
    CopyPosition,
    CopyMoves,
    CopyImage,
    PasteFumen,
    PreviousPage,
    NextPage,
    Gravity,
    Pieces,
    PaintWithKeys,
    ClearBoard,
    Hint,
    PerfectClear,
    FullScreen,
    KeyHints,
    Mute,
    Preferences,
    ShapeEditor,
    HowToPlay,
    About,
    AboutQt
};

/// Fills a menu bar, and keeps its texts in the player's language and its keys as they are bound.
class MainMenu : public QObject {
    Q_OBJECT

public:
    MainMenu(QMenuBar& bar, const Preferences& preferences);

    QAction* operator[](MenuItem item) const { return m_actions.value(item); }
    /// The item that a single key stands for.
    QAction* actionFor(Command command) const;

signals:
    void opened();

private:
    QMenu* addMenu(QMenuBar& bar, std::initializer_list<std::initializer_list<MenuItem>> groups);
    void setTexts();

    const Preferences& m_preferences;
    QMap<MenuItem, QAction*> m_actions;
    QList<QMenu*> m_menus;
};

} // namespace stackwell
