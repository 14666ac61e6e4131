#pragma once

#include "game_keeper.h"

#include <QTimer>
#include <QWidget>

namespace stackwell {

class BoardBrush;
class GameView;
class KeyBrush;
class PauseOverlay;
class PracticeBar;
class PracticeTools;
class ResultsOverlay;

/// A game being played: the view, and the overlay that its phase calls for. It has the focus while the game runs.
class PlayScreen : public QWidget {
    Q_OBJECT

public:
    PlayScreen(GameModel& model, GameKeeper& keeper, Profile& profile, QWidget* parent = nullptr);

    /// Call before the game goes: a name that is half typed still belongs to it.
    void commitName();
    GameView& view() const { return *m_view; }
    PracticeTools& tools() const { return *m_tools; }
    KeyBrush& keyBrush() const { return *m_keyBrush; }

signals:
    void restartChosen();
    void reviewChosen();
    void replayChosen();
    void pasteChosen();
    void scoresChosen();
    void homeChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    /// Tab leads nowhere while the game runs.
    bool focusNextPrevChild(bool next) override;

private:
    void followPhase();
    void showOverlay(QWidget* overlay);
    void nameGame();
    void loadBestRun();

    GameModel& m_model;
    Profile& m_profile;
    PracticeTools* m_tools;
    GameView* m_view;
    BoardBrush* m_brush;
    KeyBrush* m_keyBrush;
    PracticeBar* m_bar;
    PauseOverlay* m_pause;
    ResultsOverlay* m_results;
    QTimer m_resultsDelay;
};

} // namespace stackwell
