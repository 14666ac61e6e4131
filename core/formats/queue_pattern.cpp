#include "queue_pattern.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace stackwell {

namespace {

struct QueuePattern {
    Q_DECLARE_TR_FUNCTIONS(QueuePattern)
};

/// The letter of each piece, in the order of Tetromino.
constexpr QLatin1StringView kTetrominoLetters("IOTJLSZ");
constexpr std::size_t kMaxPatternPieces = 64;

/// Extends each queue by one piece in every possible way, skipping pieces that are among its last `distinctFrom`.
std::vector<TetrominoQueue> withAnyPiece(const std::vector<TetrominoQueue>& queues, int distinctFrom)
{
    std::vector<TetrominoQueue> longer;
    for (const TetrominoQueue& queue : queues) {
        for (std::size_t i = 0; i < kTetrominoCount && longer.size() <= kMaxPatternQueues; ++i) {
            if (std::find(queue.end() - distinctFrom, queue.end(), static_cast<Tetromino>(i)) == queue.end())
                longer.emplace_back(queue).push_back(static_cast<Tetromino>(i));
        }
    }
    return longer;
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
            return Error{QueuePattern::tr("there is no piece %1; use %2").arg(quoted(letter), kTetrominoLetters)};
        queue.push_back(static_cast<Tetromino>(index));
    }
    if (queue.size() > kMaxPatternPieces)
        return Error{QueuePattern::tr("a queue has at most %1 pieces here").arg(kMaxPatternPieces)};
    return queue;
}

Result<std::vector<TetrominoQueue>> expandPattern(const QString& pattern)
{
    static const QRegularExpression anyPieces(uR"(\A\*(?:p([1-7]))?\z)"_s, QRegularExpression::CaseInsensitiveOption);
    std::vector<TetrominoQueue> queues(1);
    for (const QString& term : pattern.split(u',')) {
        if (const QRegularExpressionMatch match = anyPieces.match(term.trimmed()); match.hasMatch()) {
            for (int chosen = 0; chosen < std::max(1, match.captured(1).toInt()); ++chosen)
                queues = withAnyPiece(queues, chosen);
        } else if (const Result<TetrominoQueue> letters = parseTetrominoes(term)) {
            for (TetrominoQueue& queue : queues)
                queue.insert(queue.end(), letters->begin(), letters->end());
        } else {
            return Error{QueuePattern::tr("%1 is neither piece letters nor one of *p1 to *p7").arg(quoted(term))};
        }
        if (queues.size() > kMaxPatternQueues || queues.front().size() > kMaxPatternPieces)
            return Error{QueuePattern::tr("a pattern stands for at most %1 queues of %2 pieces")
                             .arg(kMaxPatternQueues)
                             .arg(kMaxPatternPieces)};
    }
    return queues;
}

} // namespace stackwell
