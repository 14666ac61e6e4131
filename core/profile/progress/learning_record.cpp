#include "learning_record.h"

#include <QCryptographicHash>

#include <algorithm>

namespace stackwell {

namespace {

constexpr QLatin1StringView kOpenerTriesKey("tries");
constexpr QLatin1StringView kOpenerSuccessesKey("successes");
constexpr QLatin1StringView kOpenerSkillKey("skill");
constexpr QLatin1StringView kOpenerPassesKey("passes");
constexpr QLatin1StringView kOpenerDueKey("due_day");

constexpr QLatin1StringView kRatingKey("rating_hundredths");
constexpr QLatin1StringView kDeviationKey("deviation_hundredths");
constexpr QLatin1StringView kVolatilityKey("volatility_millionths");
constexpr QLatin1StringView kPuzzlesSolvedKey("solved");
constexpr QLatin1StringView kBestRushKey("best_rush");
constexpr QLatin1StringView kDailyDayKey("daily_day");
constexpr QLatin1StringView kDailyStreakKey("daily_streak");

/// A puzzle's rating is an estimate from its length and its search, so a result against it says less than it might.
constexpr double kDeviationOfPuzzle = 120;

OpenerRecord openerRecordIn(const Counts& counts)
{
    return {counts[kOpenerTriesKey],
            std::min(counts[kOpenerSuccessesKey], counts[kOpenerTriesKey]),
            std::min(counts[kOpenerSkillKey], OpenerRecord::kFullSkill),
            {counts[kOpenerPassesKey], counts[kOpenerDueKey]}};
}

/// The bounds keep a number that someone has typed in from upsetting the sums.
Rating ratingIn(const Counts& counts)
{
    const Rating first;
    const auto read = [&](QLatin1StringView key, double scale, double fallback, double most) {
        return counts[key] > 0 ? std::min(counts[key] / scale, most) : fallback;
    };
    return {read(kRatingKey, 100, first.value, 4000), read(kDeviationKey, 100, first.deviation, first.deviation),
            read(kVolatilityKey, 1e6, first.volatility, 0.2)};
}

} // namespace

QString LearningRecord::keyFor(const QString& text)
{
    return QString::fromLatin1(QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).first(8).toHex());
}

int LearningRecord::starsOf(const QString& lessonKey) const
{
    return std::min(m_progress.book().sections.value(kStarsSection).value(lessonKey), kMostStars);
}

bool LearningRecord::hasStars() const
{
    return !m_progress.book().sections.value(kStarsSection).isEmpty();
}

void LearningRecord::award(const QString& lessonKey, int stars)
{
    if (stars > starsOf(lessonKey)) {
        m_progress.apply([lessonKey, stars](ProgressBook& book) {
            int& best = book.sections[kStarsSection][lessonKey];
            best = std::max(best, stars);
        });
    }
}

OpenerRecord LearningRecord::opener(const QString& key) const
{
    return openerRecordIn(m_progress.book().sections.value(kOpenerSectionPrefix + key));
}

void LearningRecord::countOpenerTry(const QString& key, bool isSuccess, QDate today)
{
    m_progress.apply([section = QString(kOpenerSectionPrefix + key), isSuccess, today](ProgressBook& book) {
        book.add(section, kOpenerTriesKey, 1);
        book.add(section, kOpenerSuccessesKey, isSuccess ? 1 : 0);
        Counts& counts = book.sections[section];
        const OpenerRecord before = openerRecordIn(counts);
        counts[kOpenerSkillKey] = std::clamp(before.skill + (isSuccess ? 1 : -1), 0, OpenerRecord::kFullSkill);
        // Only a try without outlines shows that it is remembered.
        const SpacedSchedule schedule =
            before.schedule.after(isSuccess && before.skill == OpenerRecord::kFullSkill, today);
        counts[kOpenerPassesKey] = schedule.passes;
        counts[kOpenerDueKey] = schedule.dueDay;
    });
}

PuzzleRecord LearningRecord::puzzles() const
{
    const Counts counts = m_progress.book().sections.value(kPuzzlesSection);
    return {ratingIn(counts), counts[kPuzzlesSolvedKey], counts[kBestRushKey], counts[kDailyDayKey],
            counts[kDailyStreakKey]};
}

void LearningRecord::ratePuzzle(int puzzleRating, bool isSolved)
{
    m_progress.apply([puzzleRating, isSolved](ProgressBook& book) {
        book.add(kPuzzlesSection, kPuzzlesSolvedKey, isSolved ? 1 : 0);
        Counts& counts = book.sections[kPuzzlesSection];
        const Rating rating = ratingIn(counts).after(
            std::array{Rating::Game{static_cast<double>(puzzleRating), kDeviationOfPuzzle, isSolved ? 1.0 : 0.0}});
        counts[kRatingKey] = std::max(1, qRound(100 * rating.value));
        counts[kDeviationKey] = qRound(100 * rating.deviation);
        counts[kVolatilityKey] = qRound(1e6 * rating.volatility);
    });
}

void LearningRecord::countRush(int solved)
{
    m_progress.apply([solved](ProgressBook& book) {
        int& best = book.sections[kPuzzlesSection][kBestRushKey];
        best = std::max(best, solved);
    });
}

void LearningRecord::countDaily(QDate day)
{
    m_progress.apply([today = SpacedSchedule::dayOf(day)](ProgressBook& book) {
        Counts& counts = book.sections[kPuzzlesSection];
        const int last = std::exchange(counts[kDailyDayKey], today);
        if (last != today && last != today - 1)
            counts[kDailyStreakKey] = 0;
        book.add(kPuzzlesSection, kDailyStreakKey, last != today ? 1 : 0);
    });
}

} // namespace stackwell
