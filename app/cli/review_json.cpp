#include "review_json.h"

#include "result.h"
#include "review_texts.h"
#include "state_json.h"
#include "text_input.h"

#include <QJsonArray>

#include <cmath>

namespace stackwell {

namespace {

QString keyOf(Reason reason)
{
    static const QStringList kKeys{
        u"tops_out"_s,       u"missed_perfect_clear"_s, u"missed_spin"_s,  u"missed_quad"_s,     u"makes_hole"_s,
        u"covers_hole"_s,    u"blocks_well"_s,          u"missed_clear"_s, u"stacks_high"_s,     u"fits_worse"_s,
        u"covers_garbage"_s, u"lets_garbage_in"_s,      u"burns"_s,        u"makes_deep_well"_s, u"stall"_s};
    return kKeys.at(static_cast<int>(reason));
}

QString keyOf(Verdict verdict)
{
    return QStringList{u"book"_s, u"best"_s, u"good"_s, u"inaccuracy"_s, u"mistake"_s, u"blunder"_s}.at(
        static_cast<int>(verdict));
}

double rounded(float value)
{
    return std::round(value * 1000.0) / 1000;
}

QJsonArray findingsJson(const Review& review, const std::vector<std::size_t>& indices, const Rulebook& rulebook)
{
    QJsonArray findings;
    for (const std::size_t index : indices) {
        const PlayedMove& played = review.moves[index].played;
        const Judgement& judgement = review.moves[index].judgement.value();
        QJsonObject better = pieceJson(rulebook, judgement.line.front().placement.piece);
        better.insert(u"hold", judgement.line.front().holds);
        findings.append(QJsonObject{{u"piece"_s, played.number},
                                    {u"time_ms"_s, qint64{wholeMilliseconds(played.before.time)}},
                                    {u"loss"_s, rounded(judgement.loss)},
                                    {u"reason"_s, keyOf(judgement.finding.value().reason)},
                                    {u"text"_s, ReviewTexts::of(judgement.finding.value(), rulebook.setup().shapes)},
                                    {u"played"_s, pieceJson(rulebook, played.lock.piece)},
                                    {u"better"_s, better}});
    }
    return findings;
}

} // namespace

QJsonObject reviewJson(const Review& review, const Game& last)
{
    QJsonArray quality;
    QJsonArray moves;
    for (const ReviewedMove& move : review.moves) {
        const Judgement& judgement = move.judgement.value();
        QJsonArray line;
        for (const Decision& decision : judgement.line)
            line.append(pieceJson(last.rulebook(), decision.placement.piece));
        quality.append(rounded(move.quality));
        moves.append(QJsonObject{{u"piece"_s, move.played.number},
                                 {u"verdict"_s, keyOf(judgement.verdict)},
                                 {u"loss"_s, rounded(judgement.loss)},
                                 {u"line"_s, line}});
    }
    return {{u"pieces"_s, last.tally().pieces},
            {u"accuracy"_s, rounded(review.accuracy())},
            {u"finesse_faults"_s, last.tally().finesseFaults},
            {u"opener"_s, review.opener() == nullptr ? QJsonValue() : toQString(review.opener()->name)},
            {u"quality"_s, quality},
            {u"mistakes"_s, findingsJson(review, review.mistakes(), last.rulebook())},
            {u"chances"_s, findingsJson(review, review.chances(), last.rulebook())},
            {u"moves"_s, moves}};
}

} // namespace stackwell
