#pragma once

#include "ini_store.h"
#include "score_book.h"

#include <QString>

namespace stackwell {

IniFile scoresFile(const QString& path);
/// Gives nothing if an entry may be missing: the file is unreadable or damaged, or a damaged copy waits to be mended.
std::optional<ScoreBook> readWholeScores(const QString& path);

/// The score book on disk.
class HighScores : public IniStore<ScoreBook> {
public:
    HighScores(const QString& path, Notices& notices);

    const QString& path() const { return m_path; }

    void add(const FinishedGame& game, Callback whenWritten = {});
    void rename(GameId id, const QString& name);
    void remove(GameId id);
    void removeTable(const TableId& table);

private:
    QString m_path;
};

} // namespace stackwell
