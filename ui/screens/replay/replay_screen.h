#pragma once

#include "replay_player.h"

#include <QWidget>

class QKeyEvent;
class QLayout;

namespace stackwell {

class Caption;
class Chooser;
class GameButton;
class GameView;
class Preferences;
class ReplayPlayer;
class TimelineBar;

/// A replay, with the controls of a video player.
class ReplayScreen : public QWidget {
    Q_OBJECT

public:
    ReplayScreen(ReplayPlayer& player, const Preferences& preferences, QWidget* parent = nullptr);

    ~ReplayScreen() override;

signals:
    void reviewChosen();
    void takeOverChosen();
    void closeChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createControls();
    void togglePlaying();
    void changeSpeed(int steps);
    void nameWells();
    void followPhase();
    void followPosition();

    ReplayPlayer& m_player;
    ReplayPlayer m_rival; ///< For the second well of a round.
    GameView* m_view;
    GameView* m_rivalView;
    TimelineBar* m_timeline;
    GameButton* m_play;
    Chooser* m_speed;
    Caption* m_position;
};

} // namespace stackwell
