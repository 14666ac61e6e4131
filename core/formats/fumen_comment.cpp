#include "fumen_comment.h"

#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <utility>

namespace stackwell {

namespace {

QString escapedUnit(QChar unit)
{
    if (unit.unicode() < 0x80 && (unit.isLetterOrNumber() || QStringView(u"@*_+-./").contains(unit)))
        return unit;
    return QString::asprintf(unit.unicode() < 0x100 ? "%%%02X" : "%%u%04X", unit.unicode());
}

} // namespace

std::optional<FumenQuiz> FumenQuiz::parse(const QString& comment)
{
    if (!comment.trimmed().startsWith(u'#'))
        return std::nullopt;
    static const QRegularExpression form(uR"(\A#Q=\[([TIOSZJL]?)\]\(([TIOSZJL]?)\)([TIOSZJL]*)\z)"_s,
                                         QRegularExpression::CaseInsensitiveOption);
    const QString head = comment.section(u';', 0, 0);
    const QRegularExpressionMatch match = form.match(head.simplified().remove(u' ').toUpper());
    if (!match.hasMatch())
        return std::nullopt;
    FumenQuiz quiz{match.captured(1), match.captured(2) + match.captured(3), comment.sliced(head.size())};
    if (match.captured(2).isEmpty())
        quiz.queue.prepend(std::exchange(quiz.hold, {}));
    return quiz;
}

QString FumenQuiz::format() const
{
    return u"#Q=[%1](%2)%3"_s.arg(hold, queue.left(1), queue.mid(1)) + tail;
}

QString commentAfter(const FumenPage& page)
{
    std::optional<FumenQuiz> quiz = FumenQuiz::parse(page.comment);
    if (!quiz)
        return page.comment;
    const QString placed = page.piece && page.locks ? QString(letterOf(page.piece->type)) : u"?"_s;
    const QString current = quiz->queue.left(1);
    if (placed == current) {
        quiz->queue.remove(0, 1);
    } else if (placed == quiz->hold || (quiz->hold.isEmpty() && placed == quiz->queue.mid(1, 1))) {
        quiz->queue.remove(0, quiz->hold.isEmpty() ? 2 : 1);
        quiz->hold = current;
    }
    if (quiz->queue.isEmpty())
        quiz->queue = std::exchange(quiz->hold, {});
    return quiz->queue.isEmpty() ? quiz->tail.mid(1) : quiz->format();
}

QString escapedComment(const QString& comment)
{
    QString escaped;
    for (const QChar unit : comment)
        escaped += escapedUnit(unit);
    return escaped;
}

QString unescapedComment(const QString& escaped)
{
    static const QRegularExpression escape(u"%(?:u([0-9a-fA-F]{4})|([0-9a-fA-F]{2}))"_s);
    QString comment;
    qsizetype copied = 0;
    for (const QRegularExpressionMatch& match : escape.globalMatch(escaped)) {
        comment += escaped.sliced(copied, match.capturedStart() - copied)
            + QChar(match.captured(match.lastCapturedIndex()).toUShort(nullptr, 16));
        copied = match.capturedEnd();
    }
    return comment + escaped.sliced(copied);
}

} // namespace stackwell
