#pragma once

#include "background_job.h"
#include "review.h"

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
    void analyse();
    void present(const Review& review);
    void showMove(std::size_t index);

    std::shared_ptr<const Timeline> m_timeline; ///< Shared with the job, which may still be on the other side's.
    std::size_t m_previews;
    Review m_review;
    std::size_t m_current = 0;
    QLabel* m_summary;
    QProgressBar* m_progress;
    QualityGraph* m_graph;
    QListWidget* m_mistakes;
    MoveComparison* m_comparison;
    QLabel* m_verdict;
    QPushButton* m_retry = nullptr;
    BackgroundJob m_job; ///< Last, so that it has ended before the progress bar goes.
};

} // namespace stackwell
