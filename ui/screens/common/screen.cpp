#include "screen.h"

#include "navigator.h"
#include "scene_of_game.h"

#include <QKeyEvent>

namespace stackwell {

Screen::Screen(Navigator& navigator)
    : m_navigator(navigator)
{
}

Profile& Screen::profile() const
{
    return m_navigator.context().profile;
}

void Screen::setScene(Scene scene, Backdrop::Change change)
{
    m_scene = scene;
    if (m_navigator.currentScreen() == this)
        m_navigator.backdrop().setScene(scene, change);
}

void Screen::followScene(const GameFeed& game)
{
    const auto follow = [this, &game](Backdrop::Change change) {
        return [this, &game, change] {
            if (game.hasGame())
                setScene(sceneOf(game.game()), change);
        };
    };
    connect(&game, &GameFeed::gameReplaced, this, follow(Backdrop::Change::AtOnce));
    connect(&game, &GameFeed::rowsCleared, this, follow(Backdrop::Change::Gradually));
}

void Screen::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        m_navigator.run(Command::Back);
    else
        QWidget::keyPressEvent(event);
}

} // namespace stackwell
