#include "queue_pattern.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>
#include <span>

namespace stackwell {

namespace {

struct PatternText {
    Q_DECLARE_TR_FUNCTIONS(PatternText)
};

using PatternTerm = QueuePattern::Term;

/// The letter of each piece, in the order of Tetromino.
constexpr QLatin1StringView kTetrominoLetters("IOTJLSZ");
constexpr std::size_t kMaxPatternPieces = 64;
/// Each queue is checked against the sequences before its own, so their number multiplies the work.
constexpr std::size_t kMaxPatternSequences = 10'000;

Error notAPattern(const QString& text)
{
    return {PatternText::tr("%1 is not a piece's letter or a choice of pieces, such as *p4, [IJL]p2 or [^T]!")
                .arg(quoted(text))};
}

Result<QueuePattern::Sequence> parseSequence(const QString& text)
{
    static const QRegularExpression termSyntax(
        uR"([\s,]*(?:([IOTJLSZ])|(\*|\[(\^?)([IOTJLSZ\s,]+)\])\s*(?:(!)|P(\d))?)[\s,]*)"_s,
        QRegularExpression::CaseInsensitiveOption);
    QueuePattern::Sequence sequence;
    for (qsizetype at = 0; at < text.size();) {
        const QRegularExpressionMatch match =
            termSyntax.match(text, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        const Result<TetrominoQueue> listed = parseTetrominoes(match.captured(1) + match.captured(4));
        if (!match.hasMatch() || !listed)
            return notAPattern(text.sliced(at).trimmed());
        PatternTerm term;
        for (const Tetromino piece : *listed)
            term.pieces.set(static_cast<std::size_t>(piece));
        const bool hasRepeats = term.pieces.count() != listed->size();
        if (match.captured(2) == u"*" || match.captured(3) == u"^")
            term.pieces.flip();
        if (match.hasCaptured(5))
            term.count = term.pieces.count();
        else if (match.hasCaptured(6))
            term.count = match.captured(6).toUInt();
        if (hasRepeats || term.count < 1 || term.count > term.pieces.count())
            return notAPattern(match.captured().trimmed());
        sequence.push_back(term);
        at = match.capturedEnd();
    }
    return sequence;
}

bool isQueueOf(const QueuePattern::Sequence& sequence, const TetrominoQueue& queue)
{
    auto piece = queue.begin();
    for (PatternTerm term : sequence) {
        for (; term.count > 0; --term.count, ++piece) {
            if (piece == queue.end() || !term.pieces.test(static_cast<std::size_t>(*piece)))
                return false;
            term.pieces.reset(static_cast<std::size_t>(*piece));
        }
    }
    return piece == queue.end();
}

/// Visits every way of adding what is left of `term`, and then `later`, to the queue. False if the visitor stopped it.
bool extendQueue(TetrominoQueue& queue, PatternTerm term, std::span<const PatternTerm> later,
                 const std::function<bool(const TetrominoQueue&)>& visit)
{
    if (term.count == 0)
        return later.empty() ? visit(queue) : extendQueue(queue, later.front(), later.subspan(1), visit);
    for (std::size_t i = 0; i < kTetrominoCount; ++i) {
        if (!term.pieces.test(i))
            continue;
        queue.push_back(static_cast<Tetromino>(i));
        if (!extendQueue(queue, {std::bitset(term.pieces).reset(i), term.count - 1}, later, visit))
            return false;
        queue.pop_back();
    }
    return true;
}

} // namespace

Result<TetrominoQueue> parseTetrominoes(const QString& text)
{
    TetrominoQueue queue;
    for (const QChar letter : text) {
        if (letter.isSpace() || letter == u',')
            continue;
        const qsizetype index = kTetrominoLetters.indexOf(letter.toUpper());
        if (index < 0)
            return Error{PatternText::tr("there is no piece %1; use %2").arg(quoted(letter), kTetrominoLetters)};
        queue.push_back(static_cast<Tetromino>(index));
    }
    if (queue.size() > kMaxPatternPieces)
        return Error{PatternText::tr("a queue has at most %1 pieces here").arg(kMaxPatternPieces)};
    return queue;
}

Result<QueuePattern> QueuePattern::parse(const QString& text)
{
    static const QRegularExpression saysSomething(uR"([^\s,])"_s);
    QueuePattern pattern;
    double queueCount = 0;
    for (const QString& part : text.section(u'#', 0, 0).split(u';').filter(saysSomething)) {
        Result<Sequence> sequence = parseSequence(part);
        if (!sequence)
            return sequence.error();
        double orders = 1;
        std::size_t length = 0;
        for (const Term& term : *sequence) {
            length += term.count;
            for (std::size_t taken = 0; taken < term.count; ++taken)
                orders *= static_cast<double>(term.pieces.count() - taken);
        }
        queueCount += orders;
        if (queueCount > kMaxPatternQueues || length > kMaxPatternPieces)
            return Error{PatternText::tr("a pattern stands for at most %1 queues of %2 pieces")
                             .arg(kMaxPatternQueues)
                             .arg(kMaxPatternPieces)};
        if (pattern.m_sequences.size() == kMaxPatternSequences)
            return Error{
                PatternText::tr("a pattern has at most %1 parts between semicolons").arg(kMaxPatternSequences)};
        pattern.m_sequences.push_back(std::move(*sequence));
    }
    // A pattern without pieces stands for the empty queue.
    if (pattern.m_sequences.empty())
        pattern.m_sequences.emplace_back();
    return pattern;
}

void QueuePattern::forEachQueue(const std::function<bool(const TetrominoQueue&)>& visit) const
{
    for (auto sequence = m_sequences.begin(); sequence != m_sequences.end(); ++sequence) {
        const auto visitIfNew = [&](const TetrominoQueue& queue) {
            return std::any_of(m_sequences.begin(), sequence,
                               [&](const Sequence& earlier) { return isQueueOf(earlier, queue); })
                || visit(queue);
        };
        if (TetrominoQueue queue; !extendQueue(queue, {{}, 0}, *sequence, visitIfNew))
            return;
    }
}

TetrominoQueue QueuePattern::randomQueue(Random& random) const
{
    TetrominoQueue queue;
    for (const Term& term : m_sequences[random.below(m_sequences.size())]) {
        TetrominoQueue choice;
        for (std::size_t i = 0; i < kTetrominoCount; ++i) {
            if (term.pieces.test(i))
                choice.push_back(static_cast<Tetromino>(i));
        }
        random.shuffle(choice);
        std::copy_n(choice.begin(), term.count, std::back_inserter(queue));
    }
    return queue;
}

} // namespace stackwell
