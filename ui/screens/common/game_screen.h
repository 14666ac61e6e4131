#pragma once

#include "game_activity.h"
#include "screen.h"

#include <QTimer>

class QFocusEvent;
class QKeyEvent;

namespace stackwell {

class EffectLayer;
class GameView;
class PauseOverlay;
class ResultsOverlay;

/// What the screens of a solo game and of Practice have in common: the view of the well, the player's input, and the
/// card that a pause or the game's end calls for. It has the focus while the game runs.
class GameScreen : public Screen {
    Q_OBJECT

public:
    void finishTyping() override;

protected:
    GameScreen(GameActivity& activity, Navigator& navigator, KeyContext keys = KeyContext::Usual);

    GameView& view() const { return *m_view; }
    /// Shows a message for a moment. During a game it is within the well, where it does not hide the piece in play.
    void flash(const QString& text) const;

    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    /// Tab leads nowhere while the game runs.
    bool focusNextPrevChild(bool next) override;

private:
    void answerCommands();
    void connectOverlays();
    void followPhase();
    void showOverlay(QWidget* overlay);
    void nameGame();

    GameActivity& m_activity;
    GameModel& m_model;
    GameView* m_view;
    PauseOverlay* m_pause;
    ResultsOverlay* m_results;
    EffectLayer* m_effects;
    QTimer m_resultsDelay;
};

} // namespace stackwell
