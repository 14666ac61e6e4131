#pragma once

#include "page_screen.h"
#include "review_activity.h"

#include <QStandardItemModel>

namespace stackwell {

class GameTable;
class MoveComparison;
class QualityGraph;

/// The engine's review of a game. It is worked out while the screen shows.
class ReviewScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = ReviewActivity;

    ReviewScreen(ReviewActivity& activity, Navigator& navigator);

private:
    QWidget* createWarning();
    QWidget* createSideChooser();
    void showWaiting();
    void showReview();
    void showMove(std::size_t index);
    void retry();

    ReviewActivity& m_activity;
    const Review& m_review;
    std::size_t m_current = 0;
    int m_percentDone = 0;
    Caption* m_summary;
    QualityGraph* m_graph;
    QStandardItemModel* m_rows;
    GameTable* m_mistakes;
    MoveComparison* m_comparison;
    Caption* m_verdict;
    GameButton* m_retry;
};

} // namespace stackwell
