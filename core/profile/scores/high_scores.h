#pragma once

#include "ini_store.h"
#include "score_book.h"

#include <QString>

namespace stackwell {

IniFile scoresFile(const QString& path);

/// The score book on disk.
class HighScores : public IniStore<ScoreBook> {
public:
    HighScores(const QString& path, Notices& notices);

    /// Whether no entry can be missing from the book: it could be read, and no damaged copy of it waits to be mended.
    bool isWhole() const;

    void add(const FinishedGame& game, Callback whenWritten = {});
    void rename(GameId id, const QString& name);
    void remove(GameId id);
    void removeTable(const TableId& table);

private:
    QString m_path;
};

} // namespace stackwell
