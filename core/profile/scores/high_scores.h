#pragma once

#include "ini_file.h"
#include "score_book.h"

#include <QObject>

namespace stackwell {

IniFile scoresFile(const QString& path);

/// The score book on disk. Every change is made to the file as it is at that moment, so other running copies lose
/// nothing. A change that cannot be written still shows, and is tried again with the next.
class HighScores : public QObject {
    Q_OBJECT

public:
    HighScores(const QString& path, Notices& notices, QObject* parent = nullptr);

    /// Read on first use: a game started from the command line does not wait for it.
    const ScoreBook& book();

    bool isAllWritten() const { return m_unwritten.isEmpty(); }

    /// Whether no entry can be missing from the book: it could be read, and no damaged copy of it waits to be mended.
    bool isWhole() const;

    /// Takes in what other copies have added.
    void reload();

    /// True once the result is safely on the disk.
    bool add(const FinishedGame& result);
    void rename(GameId id, const QString& name);
    void remove(GameId id);
    void removeTable(const TableId& table);

signals:
    void changed();

private:
    using Change = std::function<void(ScoreBook&)>;

    ScoreBook withUnwrittenChanges(IniContents& contents) const;
    bool apply(Change change);

    QString m_path;
    IniFile m_file;
    Notices& m_notices;
    std::optional<ScoreBook> m_book;
    QList<Change> m_unwritten;
};

} // namespace stackwell
