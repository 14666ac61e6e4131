#include "review_activity.h"

#include <QStringList>

#include <utility>

namespace stackwell {

ReviewActivity::ReviewActivity(Timeline timeline, std::size_t previews, WellIndex well)
    : m_whole(std::make_shared<Timeline>(std::move(timeline)))
    , m_reviewed(m_whole)
    , m_previews(previews)
    , m_well(well)
{
}

void ReviewActivity::reviewWell(WellIndex well)
{
    m_well = well;
    m_reviewed = well == WellIndex::First ? m_whole : std::make_shared<Timeline>(recording().only(well));
    m_review = {};
    emit started();
    m_job.run(
        [this, timeline = m_reviewed](const StopRequest& shouldStop) {
            const auto report = [&](float share) {
                if (shouldStop())
                    return false;
                emit progressed(qRound(100 * share));
                return true;
            };
            return reviewGame(*timeline, {m_previews, report});
        },
        [this](const std::optional<Review>& review) {
            m_review = review.value();
            emit finished();
        });
}

QString ReviewActivity::reasonText(const ReviewedMove& move)
{
    switch (move.reason) {
    case Reason::TopsOut:
        return tr("Leaves the next pieces no room");
    case Reason::MissedPerfectClear:
        return tr("A perfect clear was there");
    case Reason::MissedSpin:
        return QStringList{tr("A T-spin single was there"), tr("A T-spin double was there"),
                           tr("A T-spin triple was there")}
            .value(move.betterRows - 1);
    case Reason::MissedQuad:
        return tr("A quad was there");
    case Reason::MakesHole:
        return tr("Leaves a hole");
    case Reason::CoversHole:
        return tr("Covers a hole");
    case Reason::BlocksWell:
        return tr("Blocks the well");
    case Reason::MissedClear:
        return tr("A clear was there");
    case Reason::StacksHigh:
        return tr("Builds too high");
    case Reason::Uneven:
        return tr("Leaves the stack uneven");
    case Reason::FitsWorse:
        break;
    }
    return tr("The next pieces fit less well");
}

} // namespace stackwell
