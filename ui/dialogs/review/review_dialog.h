#pragma once

#include "review_activity.h"

#include <QDialog>

#include <memory>

class QLabel;
class QListWidget;
class QProgressBar;
class QPushButton;

namespace stackwell {

class MoveComparison;
class QualityGraph;

/// The engine's review of a game. It is worked out while the dialog shows, and closing it cancels that.
class ReviewDialog : public QDialog {
    Q_OBJECT

public:
    ReviewDialog(Timeline timeline, std::size_t previews, QWidget* parent = nullptr);

signals:
    void retryChosen(const stackwell::Recording& practice);

private:
    QWidget* createSideChooser();
    void showWaiting();
    void showReview();
    void showMove(std::size_t index);

    ReviewActivity m_activity;
    const Review& m_review;
    std::size_t m_current = 0;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QualityGraph* m_graph;
    QListWidget* m_mistakes;
    MoveComparison* m_comparison;
    QLabel* m_verdict;
    QPushButton* m_retry = nullptr;
};

} // namespace stackwell
