#pragma once

#include "command.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeySequence>
#include <QList>
#include <QString>

#include <cstdint>

namespace stackwell {

/// How the commands appear on screen: in the menus, and in the lists of keys.
class CommandTable {
    Q_DECLARE_TR_FUNCTIONS(CommandTable)

public:
    struct MenuItem {
        Command command;
        QString text;
        /// Chords only. Single keys are the player's bindings, which go by position, as a QShortcut cannot.
        QList<QKeySequence> shortcuts{};
        bool isCheckable = false;
        bool repeats = false; ///< While its shortcut is held.
        QAction::MenuRole role = QAction::NoRole;
    };

    /// A line separates one group from the next.
    using MenuGroup = QList<MenuItem>;

    struct Menu {
        QString title;
        QList<MenuGroup> groups;
    };

    static constexpr QKeyCombination kPlayByEarShortcut{Qt::CTRL | Qt::SHIFT, Qt::Key_E};

    static QList<Menu> menus();
    /// What a bindable command is called in a list of keys.
    static QString nameOf(Command command);
};

} // namespace stackwell
