#pragma once

#include "replay_activity.h"
#include "screen.h"

class QKeyEvent;
class QLayout;

namespace stackwell {

class Caption;
class Chooser;
class GameButton;
class MatchView;

class ReplayHeader;
class TimelineBar;

/// A replay, with the controls of a video player.
class ReplayScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = ReplayActivity;

    ReplayScreen(ReplayActivity& replay, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createControls();
    void togglePlaying();
    void changeSpeed(int steps);
    void nameWells();
    void followPhase();
    void followPosition();

    ReplayActivity& m_replay;
    ReplayPlayer& m_player; ///< The one that the others follow.
    MatchView* m_view = nullptr;
    ReplayHeader* m_header;
    TimelineBar* m_timeline;
    GameButton* m_play;
    Chooser* m_speed;
    Caption* m_position;
};

} // namespace stackwell
