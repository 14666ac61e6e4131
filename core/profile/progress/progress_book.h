#pragma once

#include "ini_format.h"

#include <QMap>
#include <QString>

namespace stackwell {

/// Counts by their keys in the file.
using Counts = QMap<QString, int>;

/// What a player has achieved other than high scores, as a value: sections of counts.
struct ProgressBook {
    QMap<QString, Counts> sections;
    /// A fingerprint of the counts that were last moved here from the preferences, so that they are not added twice.
    QString movedFingerprint;

    static bool isProgressSection(const QString& name);
    /// Adds what is wrong to the contents' problems.
    static ProgressBook fromIni(IniContents& contents);
    /// Leaves alone the sections that it does not know.
    void writeTo(IniContents& contents) const;

    /// Stays within the range that the file takes.
    void add(const QString& section, const QString& key, int amount);
};

constexpr QLatin1StringView kVersusRecordSection("versus_record");
constexpr QLatin1StringView kStarsSection("stars");
constexpr QLatin1StringView kPuzzlesSection("puzzles");
/// The key of an opener follows it.
constexpr QLatin1StringView kOpenerSectionPrefix("opener_");
/// The fingerprint of a set of shapes follows it.
constexpr QLatin1StringView kMissesSectionPrefix("misses_");

} // namespace stackwell
