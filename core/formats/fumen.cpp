#include "fumen.h"

#include "fumen_comment.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QRegularExpressionMatch>
#include <QUrl>

#include <algorithm>
#include <set>
#include <utility>

namespace stackwell {

namespace {

struct FumenText {
    Q_DECLARE_TR_FUNCTIONS(Fumen)
};

constexpr QLatin1StringView kFumenDigits("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/");
constexpr int kDigitBase = 64;
constexpr int kOldFumenHeight = 21;
/// A run of cells stores the change in their value plus this offset, so the offset alone means no change.
constexpr int kUnchanged = 8;
constexpr int kCommentBase = 96;
/// Its length is stored in two digits.
constexpr qsizetype kMaxEscapedCommentLength = 4095;
constexpr int kCharactersPerCommentNumber = 4;
constexpr int kDigitsPerCommentNumber = 5;
constexpr qsizetype kFirstLineDigits = 42;
constexpr qsizetype kLaterLineDigits = 47;
constexpr std::array kStoredOrientations{Orientation::Reversed, Orientation::Right, Orientation::Spawn,
                                         Orientation::Left};

/// Cells are stored from the top left, with the garbage row last.
constexpr int cellCount(int height)
{
    return kFumenWidth * (height + 1);
}

constexpr Point pointAt(int index, int height)
{
    return {index % kFumenWidth, height - 1 - index / kFumenWidth};
}

template<typename Field>
auto& cellOf(Field& field, Point point)
{
    return point.y < 0 ? field.garbage[point.x] : field.rows[point.y][point.x];
}

/// Returns the offset from the position that the format stores to the piece's centre.
Point centerOffset(const FumenPiece& piece)
{
    using Offsets = std::array<Point, kOrientationCount>;
    const std::size_t turns = indexOf(piece.orientation);
    switch (piece.type) {
    case FumenCell::I:
        return Offsets{{{0, 0}, {0, 0}, {1, 0}, {0, -1}}}[turns];
    case FumenCell::O:
        return Offsets{{{0, -1}, {0, 0}, {1, 0}, {1, -1}}}[turns];
    case FumenCell::S:
        return Offsets{{{0, -1}, {-1, 0}, {0, 0}, {0, 0}}}[turns];
    case FumenCell::Z:
        return Offsets{{{0, -1}, {0, 0}, {0, 0}, {1, 0}}}[turns];
    default:
        return {};
    }
}

Failure checkPiece(const FumenPage& page, int height)
{
    const auto isInside = [height](Point cell) {
        return cell.x >= 0 && cell.x < kFumenWidth && cell.y >= 0 && cell.y < height;
    };
    if (page.piece && page.locks && !std::ranges::all_of(page.piece->cells(), isInside))
        return Error{FumenText::tr("a piece locks outside the field")};
    return std::nullopt;
}

Error onPage(qsizetype index, const Error& error)
{
    return {FumenText::tr("page %1 of the fumen: %2").arg(QString::number(index + 1), error.cause)};
}

Error tooManyPages()
{
    return {FumenText::tr("a fumen has at most %1 pages").arg(kMaxFumenPages)};
}

/// Returns `number` modulo `radix`, and divides `number` by `radix`.
int takePart(int& number, int radix)
{
    return std::exchange(number, number / radix) % radix;
}

class FumenReader {
public:
    FumenReader(QStringView digits, int height)
        : m_rest(digits)
        , m_height(height)
    {
    }

    /// For each page that was read whole, how many digits were left after it.
    const std::vector<qsizetype>& digitsLeftAfterPages() const { return m_digitsLeft; }
    const Fumen& pages() const { return m_pages; }

    Failure read()
    {
        while (!m_rest.isEmpty()) {
            if (m_pages.size() == kMaxFumenPages)
                return tooManyPages();
            FumenPage page;
            if (!m_pages.isEmpty()) {
                page.field = m_pages.constLast().fieldAfter();
                page.comment = commentAfter(m_pages.constLast());
            }
            // A version 110 field has fewer rows, so anything that rises above them is dropped.
            std::fill(page.field.rows.begin() + m_height, page.field.rows.end(), FumenRow{});
            Failure failure = readField(page.field);
            readAction(page);
            if (m_isCut)
                failure = Error{FumenText::tr("the text ends in the middle of it")};
            if (failure || (failure = checkPiece(page, m_height)))
                return onPage(m_pages.size(), *failure);
            m_pages.append(page);
            m_digitsLeft.push_back(m_rest.size());
        }
        return std::nullopt;
    }

private:
    int number(qsizetype digits)
    {
        m_isCut = m_isCut || m_rest.size() < digits;
        int value = 0;
        for (qsizetype i = digits - 1; i >= 0 && !m_isCut; --i)
            value = value * kDigitBase + static_cast<int>(kFumenDigits.indexOf(m_rest[i]));
        m_rest = m_rest.mid(digits);
        return value;
    }

    Failure readField(FumenField& field)
    {
        if (m_repeats > 0) {
            --m_repeats;
            return std::nullopt;
        }
        const int count = cellCount(m_height);
        for (int index = 0; index < count && !m_isCut;) {
            int run = number(2);
            const int length = takePart(run, count) + 1;
            if (length == count && run == kUnchanged && index == 0)
                m_repeats = number(1);
            // Some published fumens have runs that go past the end of the field, so the run is cut there.
            for (const int end = std::min(index + length, count); index < end; ++index) {
                FumenCell& cell = cellOf(field, pointAt(index, m_height));
                const int value = static_cast<int>(cell) + run - kUnchanged;
                if (value < 0 || value > static_cast<int>(FumenCell::Gray))
                    return Error{FumenText::tr("a cell has no valid colour")};
                cell = static_cast<FumenCell>(value);
            }
        }
        return std::nullopt;
    }

    void readAction(FumenPage& page)
    {
        int action = number(3);
        FumenPiece piece;
        piece.type = static_cast<FumenCell>(takePart(action, 8));
        piece.orientation = kStoredOrientations[takePart(action, 4)];
        piece.center = pointAt(takePart(action, cellCount(m_height)), m_height) + centerOffset(piece);
        if (piece.type != FumenCell::Empty)
            page.piece = piece;
        for (bool* flag : {&page.rises, &page.mirrors, &page.colorizes})
            *flag = takePart(action, 2) == 1;
        if (takePart(action, 2) == 1)
            page.comment = readComment();
        page.locks = takePart(action, 2) == 0;
    }

    QString readComment()
    {
        const int length = number(2);
        QString escaped;
        while (escaped.size() < length && !m_isCut) {
            int packed = number(kDigitsPerCommentNumber);
            for (int i = 0; i < kCharactersPerCommentNumber; ++i)
                escaped += QChar(u' ' + takePart(packed, kCommentBase));
        }
        return unescapedComment(escaped.left(length));
    }

    QStringView m_rest;
    int m_height;
    int m_repeats = 0;
    bool m_isCut = false;
    Fumen m_pages;
    std::vector<qsizetype> m_digitsLeft;
};

/// The text after a fumen's prefix, up to the first character that can be no part of it.
struct FumenDigits {
    QString digits;
    std::set<qsizetype> wordEnds;  ///< The numbers of digits after which the fumen might end.
    std::optional<QChar> stranger; ///< The character that ended it.
};

FumenDigits digitsIn(const QString& text)
{
    FumenDigits found;
    for (qsizetype i = 0; i < text.size() && !found.stranger; ++i) {
        const QChar character = text[i];
        if (kFumenDigits.contains(character)) {
            found.digits += character;
            continue;
        }
        // A sentence's punctuation is not followed by a letter. Within a word it is more likely damage.
        const bool isWithinWord = i + 1 < text.size() && kFumenDigits.contains(text[i + 1]);
        if (character.isSpace() || character == u'#' || character == u'<' || !isWithinWord)
            found.wordEnds.insert(found.digits.size());
        if (!character.isSpace() && character != u'?')
            found.stranger = character;
    }
    return found;
}

class FumenWriter {
public:
    Failure write(const FumenPage& page)
    {
        if (Failure failure = checkPiece(page, kFumenHeight))
            return failure;
        writeField(page.field);
        const bool hasComment = page.comment != m_comment;
        int action = 0;
        for (const bool flag : {!page.locks, hasComment, page.colorizes, page.mirrors, page.rises})
            action = 2 * action + (flag ? 1 : 0);
        action *= cellCount(kFumenHeight) * 4 * 8;
        if (const std::optional<FumenPiece>& piece = page.piece) {
            const Point stored = piece->center - centerOffset(*piece);
            if (stored.x < 0 || stored.x >= kFumenWidth || stored.y < -1 || stored.y >= kFumenHeight)
                return Error{FumenText::tr("a piece lies outside the field")};
            const auto rotation = static_cast<int>(std::ranges::find(kStoredOrientations, piece->orientation)
                                                   - kStoredOrientations.begin());
            action += (((kFumenHeight - 1 - stored.y) * kFumenWidth + stored.x) * 4 + rotation) * 8
                + static_cast<int>(piece->type);
        }
        append(action, 3);
        if (hasComment) {
            const QString escaped = escapedComment(page.comment);
            if (escaped.size() > kMaxEscapedCommentLength)
                return Error{FumenText::tr("the comment is too long for a fumen")};
            writeComment(escaped);
        }
        m_base = page.fieldAfter();
        m_comment = commentAfter(page);
        return std::nullopt;
    }

    QString text() const
    {
        QStringList lines{m_digits.left(kFirstLineDigits)};
        for (qsizetype i = kFirstLineDigits; i < m_digits.size(); i += kLaterLineDigits)
            lines.append(m_digits.mid(i, kLaterLineDigits));
        return u"v115@"_s + lines.join(u'?');
    }

private:
    void append(int number, int digits)
    {
        for (; digits > 0; --digits)
            m_digits += kFumenDigits.at(takePart(number, kDigitBase));
    }

    void writeField(const FumenField& field)
    {
        if (field == m_base && m_repeatDigit && m_digits.at(*m_repeatDigit) != kFumenDigits.back()) {
            m_digits[*m_repeatDigit] = kFumenDigits.at(kFumenDigits.indexOf(m_digits.at(*m_repeatDigit)) + 1);
            return;
        }
        const int count = cellCount(kFumenHeight);
        const auto changeAt = [&](int index) {
            const Point point = pointAt(index, kFumenHeight);
            return static_cast<int>(cellOf(field, point)) - static_cast<int>(cellOf(m_base, point));
        };
        for (int start = 0, end = 1; start < count; ++end) {
            if (end == count || changeAt(end) != changeAt(start)) {
                append((changeAt(start) + kUnchanged) * count + end - start - 1, 2);
                start = end;
            }
        }
        m_repeatDigit.reset();
        if (field == m_base) {
            m_repeatDigit = m_digits.size();
            append(0, 1);
        }
    }

    void writeComment(const QString& escaped)
    {
        append(static_cast<int>(escaped.size()), 2);
        for (qsizetype start = 0; start < escaped.size(); start += kCharactersPerCommentNumber) {
            int packed = 0;
            for (qsizetype i = std::min(start + kCharactersPerCommentNumber, escaped.size()) - 1; i >= start; --i)
                packed = packed * kCommentBase + escaped[i].unicode() - u' ';
            append(packed, kDigitsPerCommentNumber);
        }
    }

    QString m_digits;
    FumenField m_base;
    QString m_comment;
    std::optional<qsizetype> m_repeatDigit;
};

} // namespace

Squares FumenPiece::cells() const
{
    using Outline = std::array<Point, 3>;
    // The three cells of each piece other than its centre, in the order of FumenCell.
    static constexpr std::array<Outline, kTetrominoCount> kOutlines{{
        {{{-1, 0}, {1, 0}, {2, 0}}},
        {{{-1, 0}, {1, 0}, {1, 1}}},
        {{{1, 0}, {0, 1}, {1, 1}}},
        {{{-1, 1}, {0, 1}, {1, 0}}},
        {{{-1, 0}, {1, 0}, {0, 1}}},
        {{{-1, 0}, {1, 0}, {-1, 1}}},
        {{{-1, 0}, {0, 1}, {1, 1}}},
    }};
    Squares squares{center};
    for (Point offset : kOutlines[static_cast<std::size_t>(type) - 1]) {
        for (std::size_t turns = indexOf(orientation); turns > 0; --turns)
            offset = turnedClockwise(offset);
        squares.push_back(center + offset);
    }
    return squares;
}

FumenField FumenPage::fieldWithPiece() const
{
    FumenField filled = field;
    for (const Point cell : piece&& locks ? piece->cells() : Squares())
        cellOf(filled, cell) = piece->type;
    return filled;
}

FumenField FumenPage::fieldAfter() const
{
    FumenField next = fieldWithPiece();
    if (!locks)
        return next;
    const auto isFull = [](const FumenRow& row) { return std::ranges::count(row, FumenCell::Empty) == 0; };
    std::fill(std::remove_if(next.rows.begin(), next.rows.end(), isFull), next.rows.end(), FumenRow{});
    if (rises) {
        std::shift_right(next.rows.begin(), next.rows.end(), 1);
        next.rows.front() = std::exchange(next.garbage, {});
    }
    if (mirrors)
        std::ranges::for_each(next.rows, std::ranges::reverse);
    return next;
}

Result<Fumen> decodeFumen(const QString& text)
{
    if (text.size() > kMaxFumenCharacters)
        return Error{FumenText::tr("a fumen is at most 1 MiB long")};
    static const QRegularExpression prefix(u"[vmd]11([05])@([^&]*)"_s, QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = prefix.match(QUrl::fromPercentEncoding(text.toUtf8()));
    if (!match.hasMatch())
        return Error{FumenText::tr("this is no fumen: one begins with v115@ or v110@")};
    const FumenDigits found = digitsIn(match.captured(2));
    FumenReader reader(found.digits, match.captured(1) == u"5" ? kFumenHeight : kOldFumenHeight);
    const Failure failure = reader.read();
    if (!failure && !found.stranger)
        return reader.pages();

    // It stands among other text, so it is the longest run of words that ends with a whole page.
    const bool isTooLong = failure && reader.pages().size() == kMaxFumenPages;
    for (qsizetype count = isTooLong ? 0 : reader.pages().size(); count > 0; --count) {
        if (found.wordEnds.contains(found.digits.size() - reader.digitsLeftAfterPages()[count - 1]))
            return reader.pages().first(count);
    }
    if (found.stranger && !found.wordEnds.contains(found.digits.size()))
        return Error{FumenText::tr("%1 cannot be part of a fumen").arg(quoted(*found.stranger))};
    return failure.value_or(Error{FumenText::tr("this is no fumen: one begins with v115@ or v110@")});
}

Result<QString> encodeFumen(const Fumen& pages)
{
    if (pages.size() > kMaxFumenPages)
        return tooManyPages();
    FumenWriter writer;
    for (qsizetype i = 0; i < pages.size(); ++i) {
        if (const Failure failure = writer.write(pages[i]))
            return onPage(i, *failure);
    }
    const QString text = writer.text();
    if (text.size() > kMaxFumenCharacters)
        return Error{FumenText::tr("a fumen is at most 1 MiB long")};
    return text;
}

} // namespace stackwell
