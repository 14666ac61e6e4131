#include "puzzle_courses.h"

#include "bundled_shapes.h"
#include "fresh_numbers.h"

#include <QLocale>

namespace stackwell {

namespace {

/// A rated puzzle lies this far from the player's rating at most, to either side.
constexpr int kRatingSpreadOfPuzzles = 100;

/// A T-spin has to be learnt, so a player's first puzzles have none.
constexpr int kPuzzlesBeforeSpins = 4;
constexpr std::array kThemesWithoutSpins{PuzzleTheme::Quad, PuzzleTheme::Dig, PuzzleTheme::Combo,
                                         PuzzleTheme::PerfectClear};
constexpr Duration kRushPenalty = 10s;
constexpr int kRushRatingPerPuzzle = 45;

// The daily puzzle is easiest on Monday, and hardest on Sunday.
constexpr int kMondaysRating = 1000;
constexpr int kRatingPerWeekday = 150;

Assignment puzzleAssignment(const PuzzleOrder& order)
{
    Puzzle puzzle = makePuzzle(order, tetrominoes());
    return {.lesson = {{},
                       PuzzleTexts::nameOf(puzzle.theme),
                       PuzzleTexts::explanationOf(puzzle.theme),
                       PuzzleTexts::hintFor(puzzle.theme),
                       std::move(puzzle.exercise)},
            .rating = puzzle.rating};
}

} // namespace

QString PuzzleTexts::nameOf(PuzzleTheme theme)
{
    return QStringList{tr("T-spin double"), tr("T-spin triple"), tr("Quad"),
                       tr("Perfect clear"), tr("Combo"),         tr("Digging")}
        .at(static_cast<int>(theme));
}

QString PuzzleTexts::explanationOf(PuzzleTheme theme)
{
    return QStringList{
        tr("Turn the T into a covered slot, so that it clears two rows."),
        tr("Turn the T into a covered slot, so that it clears three rows."),
        tr("Clear four rows at once with the I."),
        tr("Clear rows until the board is empty."),
        tr("Clear a row with every piece, one after the other."),
        tr("Open the gaps in the grey rows, and fill them."),
    }
        .at(static_cast<int>(theme));
}

QString PuzzleTexts::hintFor(PuzzleTheme theme)
{
    return QStringList{
        tr("Find where the T will lie, then fill its two rows and give it a roof."),
        tr("Find the three rows that the T will finish. It needs an overhang to kick from."),
        tr("Fill four rows but for one column, and keep the I for last."),
        tr("Fill the most awkward gap first. A clear on the way can change the shape of what is left."),
        tr("Each piece must clear a row, and leave a place where the next one can."),
        tr("Keep the next gap open while you fill the one above it."),
    }
        .at(static_cast<int>(theme));
}

QString PuzzleTexts::of(const Rating& rating)
{
    const QString number = QLocale().toString(qRound(rating.value)).remove(QLocale().groupSeparator());
    //: A rating that is still unsure
    return rating.isProvisional() ? tr("about %1").arg(number) : number;
}

RatedPuzzles::RatedPuzzles(Profile& profile, std::optional<PuzzleTheme> theme)
    : m_profile(profile)
    , m_theme(theme)
{
}

Course::Preparation RatedPuzzles::next()
{
    const PuzzleRecord record = m_profile.learning.puzzles();
    Random random(freshSeed());
    const int rating = qRound(record.rating.value) - kRatingSpreadOfPuzzles + random.below(2 * kRatingSpreadOfPuzzles);
    const std::optional<PuzzleTheme> theme = m_theme || record.solved >= kPuzzlesBeforeSpins
        ? m_theme
        : kThemesWithoutSpins.at(random.below(kThemesWithoutSpins.size()));
    return [order = PuzzleOrder{freshSeed(), theme, rating}] { return puzzleAssignment(order); };
}

Feedback RatedPuzzles::judge(const Attempt& attempt)
{
    rate(attempt);
    return attempt.isMet() ? Feedback{Feedback::Then::GoOn, tr("Solved.")} : Feedback();
}

QString RatedPuzzles::standing() const
{
    const QString rating = tr("Your rating: %1").arg(PuzzleTexts::of(m_profile.learning.puzzles().rating));
    return m_lastChange
        ? u"%1 (%2%3)"_s.arg(rating, *m_lastChange < 0 ? u"−"_s : u"+"_s, QLocale().toString(std::abs(*m_lastChange)))
        : rating;
}

void RatedPuzzles::rate(const Attempt& attempt)
{
    if (attempt.triesBefore > 0)
        return;
    const int before = qRound(m_profile.learning.puzzles().rating.value);
    m_profile.learning.ratePuzzle(attempt.assignment.rating, attempt.isClean());
    m_lastChange = qRound(m_profile.learning.puzzles().rating.value) - before;
}

PuzzleRush::PuzzleRush(Profile& profile)
    : m_profile(profile)
    , m_bestBefore(profile.learning.puzzles().bestRush)
{
}

Course::Preparation PuzzleRush::next()
{
    if (m_timeLeft <= 0s)
        return {};
    return [order = PuzzleOrder{freshSeed(), {}, kPuzzleRatings.min + kRushRatingPerPuzzle * m_solved},
            time = m_timeLeft] {
        Assignment assignment = puzzleAssignment(order);
        assignment.lesson.text = tr("Solve as many as you can. A miss or a skip costs ten seconds.");
        assignment.lesson.exercise.setup.exerciseGoal.value().timeLimit = time;
        assignment.allowsHelp = false;
        return assignment;
    };
}

Feedback PuzzleRush::judge(const Attempt& attempt)
{
    m_timeLeft -= attempt.game.time() + (attempt.isMet() ? 0s : kRushPenalty);
    if (!attempt.isMet())
        return {Feedback::Then::GoOn};
    m_profile.learning.countRush(++m_solved);
    return {Feedback::Then::GoOn, tr("Solved.")};
}

QString PuzzleRush::standing() const
{
    return tr("Solved: %L1  ·  Best: %L2").arg(m_solved).arg(std::max(m_solved, m_bestBefore));
}

QString PuzzleRush::summary() const
{
    return m_solved > m_bestBefore ? tr("A new best: you solved %Ln puzzle(s).", nullptr, m_solved)
                                   : tr("You solved %Ln puzzle(s).", nullptr, m_solved);
}

PuzzleOrder DailyPuzzle::orderFor(QDate day)
{
    const auto number = static_cast<std::uint64_t>(day.toJulianDay());
    return {Seed{number}, kPuzzleThemes.at(number % kPuzzleThemes.size()),
            kMondaysRating + kRatingPerWeekday * (day.dayOfWeek() - 1)};
}

Course::Preparation DailyPuzzle::next()
{
    if (std::exchange(m_isDealt, true))
        return {};
    return [order = orderFor(m_day)] { return puzzleAssignment(order); };
}

Feedback DailyPuzzle::judge(const Attempt& attempt)
{
    if (!attempt.isMet())
        return {};
    m_profile.learning.countDaily(m_day);
    return {Feedback::Then::GoOn, tr("Solved.")};
}

QString DailyPuzzle::standing() const
{
    return QLocale().toString(m_day, QLocale::ShortFormat);
}

QString DailyPuzzle::summary() const
{
    const PuzzleRecord record = m_profile.learning.puzzles();
    if (record.lastDailyDay != SpacedSchedule::dayOf(m_day))
        return tr("You can come back to it all day.");
    return tr("Solved on %Ln day(s) in a row. There is a new one tomorrow.", nullptr, record.dailyStreak);
}

} // namespace stackwell
