#include "main_menu.h"

#include "command_table.h"
#include "key_labels.h"
#include "language.h"
#include "navigator.h"

#include <QAction>
#include <QMenu>
#include <QMenuBar>

namespace stackwell {

MainMenu::MainMenu(QMenuBar& bar, Navigator& navigator)
    : QObject(&bar)
    , m_navigator(navigator)
{
    for (const CommandTable::Menu& described : CommandTable::menus()) {
        QMenu* menu = m_menus.emplace_back(bar.addMenu(QString()));
        for (const CommandTable::MenuGroup& group : described.groups) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const CommandTable::MenuItem& item : group) {
                QAction* action = m_actions[item.command] = menu->addAction(QString());
                action->setShortcuts(item.shortcuts);
                action->setCheckable(item.isCheckable);
                action->setAutoRepeat(item.repeats);
                action->setMenuRole(item.role);
                // Shortcuts go on working while the bar is hidden.
                bar.window()->addAction(action);
                connect(action, &QAction::triggered, this,
                        [this, command = item.command] { m_navigator.run(command); });
            }
        }
        connect(menu, &QMenu::aboutToShow, this, [this] {
            setTexts();
            m_navigator.pause();
        });
    }
    connect(&navigator, &Navigator::commandsChanged, this, &MainMenu::followCommands);
    keepTranslated(&bar, [this] { setTexts(); });
}

void MainMenu::followCommands()
{
    for (auto action = m_actions.cbegin(); action != m_actions.cend(); ++action) {
        const Navigator::CommandState state = m_navigator.stateOf(action.key());
        action.value()->setVisible(state.isOffered);
        action.value()->setEnabled(state.isEnabled);
        action.value()->setChecked(state.isChecked);
    }
}

void MainMenu::setTexts()
{
    const KeyLabels labels(m_navigator.context().profile.preferences);
    const QList<CommandTable::Menu> menus = CommandTable::menus();
    for (qsizetype i = 0; i < menus.size(); ++i) {
        m_menus[i]->setTitle(menus[i].title);
        for (const CommandTable::MenuGroup& group : menus[i].groups) {
            for (const CommandTable::MenuItem& item : group) {
                // The menu only names a bound key, in the place of a shortcut.
                const QStringList keys = isBindable(item.command) ? labels.of(item.command) : QStringList();
                m_actions[item.command]->setText(keys.isEmpty() ? item.text : item.text + u'\t' + keys.first());
            }
        }
    }
}

} // namespace stackwell
