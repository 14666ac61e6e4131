#include "pause_button.h"

#include "command_table.h"
#include "language.h"
#include "lettering.h"
#include "navigator.h"

#include <QHoverEvent>

namespace stackwell {

PauseButton::PauseButton(const GameFeed& game, Navigator& navigator, QWidget* screen)
    : GameButton(Weight::Normal, screen)
    , m_game(game)
{
    setFocusPolicy(Qt::NoFocus);
    screen->setAttribute(Qt::WA_Hover);
    screen->installEventFilter(this);
    connect(this, &GameButton::clicked, &navigator, [&navigator] { navigator.run(Command::Pause); });
    connect(&game, &GameFeed::phaseChanged, this, &PauseButton::followGame);
    connect(&game, &GameFeed::pieceLocked, this, &PauseButton::followGame);
    keepTranslated(this, [this] { setSymbol(Symbol::Pause, CommandTable::nameOf(Command::Pause)); });
}

bool PauseButton::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::Resize || event->type() == QEvent::FontChange) {
        const int side = controlHeight(*parentWidget());
        const int margin = ems(*parentWidget(), 0.3);
        setGeometry(parentWidget()->width() - side - margin, margin, side, side);
    } else if (event->type() == QEvent::HoverMove && static_cast<QHoverEvent*>(event)->oldPos().x() >= 0) {
        parentWidget()->unsetCursor();
    }
    return false;
}

void PauseButton::followGame()
{
    setVisible(m_game.isRunning());
    // In Practice the mouse paints.
    const bool hides = m_game.isRunning() && !m_game.game().rulebook().mode().isPractice;
    if (hides != parentWidget()->testAttribute(Qt::WA_SetCursor))
        hides ? parentWidget()->setCursor(Qt::BlankCursor) : parentWidget()->unsetCursor();
}

} // namespace stackwell
