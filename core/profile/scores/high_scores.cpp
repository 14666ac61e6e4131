#include "high_scores.h"

#include "safe_files.h"

namespace stackwell {

IniFile scoresFile(const QString& path)
{
    // Writing the book back drops what was wrong, so that it is reported only once.
    return {path, kScoresVersion, [](IniContents& contents) {
                const qsizetype problemsBefore = contents.problems.size();
                const ScoreBook book = ScoreBook::fromIni(contents);
                if (contents.problems.size() > problemsBefore)
                    book.writeTo(contents);
            }};
}

HighScores::HighScores(const QString& path, Notices& notices, QObject* parent)
    : QObject(parent)
    , m_path(path)
    , m_file(scoresFile(path))
    , m_notices(notices)
{
}

const ScoreBook& HighScores::book()
{
    if (!m_book) {
        IniContents contents = m_file.load(m_notices);
        m_book = withUnwrittenChanges(contents);
    }
    return *m_book;
}

bool HighScores::isWhole() const
{
    return !hasBeenSetAside(m_path) && !m_file.read().obstacle;
}

void HighScores::reload()
{
    m_book.reset();
    emit changed();
}

bool HighScores::add(const FinishedGame& result)
{
    return apply([=](ScoreBook& book) { book.add(result); });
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

ScoreBook HighScores::withUnwrittenChanges(IniContents& contents) const
{
    ScoreBook book = ScoreBook::fromIni(contents);
    for (const Change& change : m_unwritten)
        change(book);
    return book;
}

bool HighScores::apply(Change change)
{
    book(); // The player hears of a damaged file before it is replaced.
    m_unwritten.append(std::move(change));
    const Failure failure = m_file.update([this](IniContents& contents) {
        m_book = withUnwrittenChanges(contents);
        m_book->writeTo(contents);
    });
    if (failure) {
        m_notices.writeFailed(*failure);
        m_book.reset();
    } else {
        m_unwritten.clear();
    }
    emit changed();
    return !failure;
}

} // namespace stackwell
