#pragma once

#include "command.h"

#include <QList>
#include <QMap>
#include <QObject>

class QAction;
class QMenu;
class QMenuBar;

namespace stackwell {

class Navigator;

/// Fills a menu bar from the CommandTable, and keeps it in step with the screen's commands, the player's language and
/// the keys as they are bound.
class MainMenu : public QObject {
    Q_OBJECT

public:
    MainMenu(QMenuBar& bar, Navigator& navigator);

    void followCommands();

private:
    void setTexts();

    Navigator& m_navigator;
    QMap<Command, QAction*> m_actions;
    QList<QMenu*> m_menus;
};

} // namespace stackwell
