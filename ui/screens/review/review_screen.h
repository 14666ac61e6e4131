#pragma once

#include "review_activity.h"
#include "screen.h"

namespace stackwell {

class AnalysisView;
class Caption;
class GameButton;
class GameTable;
class KeyHints;
class MoveListModel;
class MovePanel;
class QualityGraph;

/// The engine's review of a game, as an analysis board. It fills in while the screen shows.
class ReviewScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = ReviewActivity;

    ReviewScreen(ReviewActivity& activity, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QLayout* createHeader();
    QWidget* createOverview();
    QLayout* createButtons();
    void connectInput();
    bool takeKey(const QKeyEvent& event);
    void goOn();
    void goBack();
    void spaceOut();
    void showAdvice();
    void summarize();
    void followCurrent();
    void showOutline();
    void followBoard();

    ReviewActivity& m_activity;
    AnalysisView* m_view;
    QWidget* m_plate;
    KeyHints* m_keys;
    MoveListModel* m_moves;
    GameTable* m_list;
    QualityGraph* m_graph;
    MovePanel* m_panel;
    Caption* m_accuracy;
    Caption* m_summary;
    Caption* m_warning;
    Caption* m_habit;
    QWidget* m_overview = nullptr;
    GameButton* m_lesson;
    GameButton* m_try;
    GameButton* m_learn;
    GameButton* m_practise;
    GameButton* m_answer;
    GameButton* m_skip;
    GameButton* m_next;
    bool m_hasMovedPiece = false;
    bool m_isFollowing = false; ///< While the list is being brought in line with the board.
};

} // namespace stackwell
