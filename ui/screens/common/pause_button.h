#pragma once

#include "game_button.h"
#include "game_feed.h"

namespace stackwell {

class Navigator;

/// The button in the corner of a running game. It also hides the pointer during play, until the mouse is moved.
class PauseButton : public GameButton {
    Q_OBJECT

public:
    PauseButton(const GameFeed& game, Navigator& navigator, QWidget* screen);

    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void followGame();

    const GameFeed& m_game;
};

} // namespace stackwell
