#include "imported_game.h"

#include "jstris_file.h"
#include "lz_string.h"
#include "recording_format.h"
#include "tetrio_file.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>
#include <QtEndian>

namespace stackwell {

namespace {

struct ImportedGame {
    Q_DECLARE_TR_FUNCTIONS(ImportedGame)
};

/// How every JSON object begins once lz-string has packed it.
constexpr QLatin1StringView kPackedJsonStart("N4I");
constexpr qsizetype kMostUnpackedCharacters = 8LL * 1024 * 1024;

// Parsed JSON takes far more memory for each value than its text does. A real replay of the largest size has fewer.
constexpr qsizetype kMostJsonContainers = 2'500'000;
constexpr qsizetype kMostJsonValues = 8'000'000;

Result<QJsonObject> parseReplayJson(const QByteArray& utf8)
{
    if (utf8.count('{') + utf8.count('[') > kMostJsonContainers || utf8.count(',') > kMostJsonValues)
        return Error{ImportedGame::tr("it holds far more values than any replay")};
    QJsonParseError error;
    const QJsonDocument json = QJsonDocument::fromJson(utf8, &error);
    if (json.isNull())
        return Error{ImportedGame::tr("it is cut short or damaged (%1)").arg(error.errorString())};
    return json.object();
}

GameId idFromHash(const QByteArray& bytes)
{
    return GameId{qFromBigEndian<quint64>(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).constData())};
}

void giveIds(RecordedRounds& game)
{
    QByteArray content;
    for (const Recording& round : game.rounds)
        content += QCryptographicHash::hash(encodeRecording(round, game.played), QCryptographicHash::Sha256);
    for (int number = 1; Recording & round : game.rounds) {
        round.id = idFromHash(content + QByteArray::number(number++));
        if (round.match)
            round.match->matchId = idFromHash(content);
    }
}

} // namespace

bool isOtherProgramsReplay(const QString& text)
{
    const QStringView content = QStringView(text).trimmed();
    return content.startsWith(kPackedJsonStart)
        || (content.startsWith(u'{') && (content.contains(uR"("events")") || content.contains(uR"("seed")")));
}

Result<RecordedRounds> importReplay(const QString& text, const ShareWatcher& goesOn)
{
    const QStringView content = QStringView(text).trimmed();
    const Result<QString> plain =
        content.startsWith(kPackedJsonStart) ? unpackLzString(content, kMostUnpackedCharacters) : text;
    const Result<QJsonObject> json = plain ? parseReplayJson(plain->toUtf8()) : plain.error();
    if (!json)
        return json.error();
    Result<RecordedRounds> game = json->contains(u"c") ? importJstris(*json) : importTetrio(*json, goesOn);
    if (game)
        giveIds(*game);
    return game;
}

Error readingCancelled()
{
    return {ImportedGame::tr("reading it was cancelled")};
}

Error importTooLong()
{
    return {ImportedGame::tr("it claims to last more than %L1 hours").arg(kLongestImport / 1h)};
}

} // namespace stackwell
