#pragma once

#include <QWidget>

namespace stackwell {

class Caption;
class Chooser;
class GameButton;
class Navigator;
class ReplayActivity;

/// The bar above a match or an imported game: where it was played, which round shows, and whose side is studied.
class ReplayHeader : public QWidget {
    Q_OBJECT

public:
    ReplayHeader(ReplayActivity& replay, Navigator& navigator);

    /// Does nothing at either end of the match.
    void stepRound(int steps);
    void studyNextWell();

private:
    void showRound(int index);
    void study(int index);
    void listRounds();
    void describe();

    ReplayActivity& m_replay;
    Navigator& m_navigator;
    Caption* m_origin;
    Caption* m_warning;
    Chooser* m_rounds;
    Chooser* m_players;
    GameButton* m_isMe;
};

} // namespace stackwell
