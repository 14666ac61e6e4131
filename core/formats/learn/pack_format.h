#pragma once

#include "exercise.h"
#include "ini_format.h"
#include "review.h"

namespace stackwell {

constexpr QLatin1StringView kPackEnding(".pack");
constexpr qint64 kMaxPackBytes = 16LL * 1024 * 1024;
constexpr qsizetype kMostLessonsInPack = 5000;

/// An exercise with the words that go with it.
struct Lesson {
    QString id;
    QString title;
    QString text;
    QString hint;
    Exercise exercise;
    bool mirrorsSecondTry = false;
    QList<Habit> habits{}; ///< Those that a review sends the player here for.
    int line = 0;          ///< Where it begins in its file.
};

/// A chapter of the game's own lessons, or a player's file of exercises.
struct Pack {
    QString title;
    QString text;
    QList<Lesson> lessons;
};

/// Every error names its line.
Result<Pack> parsePack(const QString& text);
Result<Pack> readPackFile(const QString& path);
QString formatPack(const Pack& pack);
bool isPackPath(const QString& path);
/// Whether the text is meant as a pack, even a faulty one.
bool looksLikePack(const QString& text);

/// The keys of one lesson. The items of `board` are its rows from the top down, which begin at that value's line.
Result<Lesson> lessonFrom(const IniSection& keys);
IniSection keysOf(const Lesson& lesson);

} // namespace stackwell
