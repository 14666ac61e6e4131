#include "player_name.h"

#include "text_input.h"

#include <QCoreApplication>

namespace stackwell {

QString limitedPlayerName(const QString& typed)
{
    QString name = storableText(typed);
    name.removeIf([](QChar character) {
        const QChar::Category category = character.category();
        return category == QChar::Other_Control || category == QChar::Separator_Line
            || category == QChar::Separator_Paragraph;
    });
    return firstCharacters(name, kMaxPlayerNameCharacters);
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
