#pragma once

#include "ini_store.h"
#include "mistake_puzzles.h"
#include "spaced_schedule.h"

namespace stackwell {

struct KeptMistake {
    QString key;
    std::optional<MistakePuzzle> puzzle; ///< Of one that is learnt, only the key stays, so that it is not added again.
    SpacedSchedule schedule{};
};

/// The mistakes from reviewed games, as a value.
struct MistakeBook {
    QMap<QString, KeptMistake> mistakes;

    /// Adds what is wrong to the contents' problems.
    static MistakeBook fromIni(IniContents& contents);
    /// Leaves alone the sections that it does not know.
    void writeTo(IniContents& contents) const;

    qsizetype countUnlearnt() const;
};

/// The mistake book on disk.
class Mistakes : public IniStore<MistakeBook> {
public:
    Mistakes(const QString& path, Notices& notices);

    /// They are due at once. Those that are known are left as they are.
    void add(const std::vector<MistakePuzzle>& puzzles, QDate today);
    /// Those that have waited longest come first.
    QList<KeptMistake> due(QDate today);
    void count(const QString& key, bool hasPassed, QDate today);
};

} // namespace stackwell
