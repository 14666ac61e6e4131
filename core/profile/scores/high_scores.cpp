#include "high_scores.h"

#include "safe_files.h"

#include <utility>

namespace stackwell {

IniFile scoresFile(const QString& path)
{
    return iniFileOf<ScoreBook>(path, kScoresVersion);
}

HighScores::HighScores(const QString& path, Notices& notices)
    : IniStore(scoresFile(path), notices)
    , m_path(path)
{
}

std::optional<ScoreBook> readWholeScores(const QString& path)
{
    IniFile::Reading reading = scoresFile(path).read();
    if (reading.obstacle || !reading.contents.problems.isEmpty() || hasBeenSetAside(path))
        return std::nullopt;
    return ScoreBook::fromIni(reading.contents);
}

void HighScores::add(const FinishedGame& game, Callback whenWritten)
{
    apply([=](ScoreBook& book) { book.add(game); }, std::move(whenWritten));
}

void HighScores::rename(GameId id, const QString& name)
{
    apply([=](ScoreBook& book) { book.rename(id, name); });
}

void HighScores::remove(GameId id)
{
    apply([=](ScoreBook& book) { book.remove(id); });
}

void HighScores::removeTable(const TableId& table)
{
    apply([=](ScoreBook& book) { book.removeTable(table); });
}

} // namespace stackwell
