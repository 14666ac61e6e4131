#include "review_json.h"

#include "result.h"
#include "review_activity.h"
#include "state_json.h"

#include <QJsonArray>

#include <cmath>

namespace stackwell {

namespace {

/// In the order of Reason.
QStringList reasonKeys()
{
    return u"tops_out missed_perfect_clear missed_spin missed_quad makes_hole covers_hole blocks_well missed_clear stacks_high uneven fits_worse"_s
        .split(u' ');
}

double rounded(float value)
{
    return std::round(value * 1000.0) / 1000;
}

} // namespace

QJsonObject reviewJson(const Review& review, const Game& last)
{
    QJsonArray quality;
    for (const ReviewedMove& move : review.moves)
        quality.append(rounded(move.quality));
    QJsonArray mistakes;
    for (const std::size_t index : review.mistakes) {
        const ReviewedMove& move = review.moves[index];
        QJsonObject better = pieceJson(last.rulebook(), move.better.placement.piece);
        better.insert(u"hold", move.better.holds);
        mistakes.append(QJsonObject{{u"piece"_s, move.number},
                                    {u"time_ms"_s, qint64{wholeMilliseconds(move.before.time)}},
                                    {u"loss"_s, rounded(move.loss)},
                                    {u"reason"_s, reasonKeys().at(static_cast<int>(move.reason))},
                                    {u"text"_s, ReviewActivity::reasonText(move)},
                                    {u"played"_s, pieceJson(last.rulebook(), move.played)},
                                    {u"better"_s, better}});
    }
    return {{u"pieces"_s, last.tally().pieces},
            {u"accuracy"_s, rounded(review.accuracy)},
            {u"finesse_faults"_s, last.tally().finesseFaults},
            {u"quality"_s, quality},
            {u"mistakes"_s, mistakes}};
}

} // namespace stackwell
