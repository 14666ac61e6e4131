#pragma once

#include "activity.h"
#include "background_job.h"
#include "review.h"
#include "timeline.h"

#include <QString>

#include <memory>

namespace stackwell {

/// The engine's review of a recorded game, one well at a time. It is worked out on other threads.
class ReviewActivity : public Activity {
    Q_OBJECT

public:
    /// The engine sees as many `previews` as the player had on show.
    ReviewActivity(Timeline timeline, std::size_t previews, WellIndex well = WellIndex::First);

    /// With all its wells.
    const Recording& recording() const { return m_whole->recording(); }
    WellIndex well() const { return m_well; }
    /// Of the well that is being reviewed.
    const Timeline& timeline() const { return *m_reviewed; }
    /// Empty until finished() has been emitted.
    const Review& review() const { return m_review; }

    /// Gives up the review that is under way, and starts on that well's.
    void reviewWell(WellIndex well);
    /// The game taken over just before that move, for Practice.
    Recording retry(const ReviewedMove& move) const { return takenOver(*m_reviewed, move.before); }

    /// Why the engine's move is better, as a sentence.
    static QString reasonText(const ReviewedMove& move);

    void begin() override { reviewWell(m_well); }
    void leave(const Activity* /*next*/) override { m_job.cancel(); }

signals:
    void started();
    /// Emitted from other threads, and not always in rising order.
    void progressed(int percent);
    void finished();

private:
    // Shared with the job, which may still be on the well before.
    std::shared_ptr<const Timeline> m_whole;
    std::shared_ptr<const Timeline> m_reviewed;
    std::size_t m_previews;
    WellIndex m_well;
    Review m_review;
    BackgroundJob m_job;
};

} // namespace stackwell
