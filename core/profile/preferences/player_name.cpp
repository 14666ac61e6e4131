#include "player_name.h"

#include <QCoreApplication>
#include <QTextBoundaryFinder>

namespace stackwell {
namespace {

/// One character can carry any number of combining marks.
constexpr qsizetype kMaxPlayerNameCodeUnits = 512;

} // namespace

QString limitedPlayerName(const QString& typed)
{
    QString name = typed;
    name.removeIf([](QChar character) {
        const QChar::Category category = character.category();
        return category == QChar::Other_Control || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph || character == QChar::ByteOrderMark;
    });
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, name);
    qsizetype end = 0;
    for (int count = 0; count < kMaxPlayerNameCharacters; ++count) {
        const qsizetype next = characters.toNextBoundary();
        if (next < 0 || next > kMaxPlayerNameCodeUnits)
            break;
        end = next;
    }
    return name.left(end);
}

QString playerNameOrDefault(const QString& typed)
{
    for (const QString& candidate : {typed, qEnvironmentVariable("USER"), qEnvironmentVariable("USERNAME")}) {
        if (QString name = limitedPlayerName(candidate.trimmed()).trimmed(); !name.isEmpty())
            return name;
    }
    return QCoreApplication::translate("PlayerName", "Player");
}

} // namespace stackwell
