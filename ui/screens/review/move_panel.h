#pragma once

#include "review_activity.h"

#include <QWidget>

namespace stackwell {

class Caption;
class GameButton;
class MoveListModel;

/// What the review says of the move on the board, and the controls that step through its lines.
class MovePanel : public QWidget {
    Q_OBJECT

public:
    MovePanel(ReviewActivity& activity, const MoveListModel& moves, QWidget* parent = nullptr);

    void step(int moves);
    /// From the player's line to the engine's, and back.
    void switchLine();

private:
    bool hidesAnswer() const;
    void describe();
    void describeReviewed(std::size_t index);
    void describeQuiz(const MistakeQuiz& quiz);
    void say(const QString& heading, QPalette::ColorRole color, const QString& text);
    QString commentOn(const Judgement& judgement) const;
    void describeLines();

    ReviewActivity& m_activity;
    AnalysisBoard& m_board;
    const MoveListModel& m_moves;
    Caption* m_heading;
    Caption* m_text;
    Caption* m_keys;
    QWidget* m_lineControls;
    std::array<GameButton*, 3> m_lines; ///< In the order of AnalysisBoard::Line.
    GameButton* m_back;
    GameButton* m_forward;
    Caption* m_position;
};

} // namespace stackwell
