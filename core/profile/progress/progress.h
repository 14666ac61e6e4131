#pragma once

#include "ini_store.h"
#include "preferences.h"
#include "progress_book.h"
#include "shape.h"

#include <QString>

namespace stackwell {

/// Matches against one level of the built-in bot.
struct VersusRecord {
    int won = 0;
    int lost = 0;

    bool operator==(const VersusRecord&) const = default;
};

/// The progress book on disk.
class Progress : public IniStore<ProgressBook> {
public:
    enum class Outcome : std::uint8_t { Won, Lost };

    Progress(const QString& path, Notices& notices);

    /// Version 1 kept these counts among the preferences. They are removed there only once they are on the disk here.
    void moveFrom(Preferences& preferences);

    VersusRecord versusRecord(int botLevel);
    void countMatch(int botLevel, Outcome outcome);

    int adaptiveRung();
    void moveAdaptiveRival(int rungs);

    /// The Finesse Trainer's misses, by drill.
    Counts misses(const ShapeSet& shapes);
    /// Stores only the difference, so that the misses of another running copy stay.
    void changeMisses(const ShapeSet& shapes, const Counts& before, const Counts& after);

private:
    friend class LearningRecord;
};

} // namespace stackwell
