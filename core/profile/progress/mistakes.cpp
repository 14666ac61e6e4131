#include "mistakes.h"

#include "goal_format.h"
#include "learning_record.h"
#include "pack_format.h"
#include "text_input.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr int kMistakesVersion = 1;
/// A longer list would never be worked off. More are added as these are learnt.
constexpr qsizetype kMostUnlearntMistakes = 200;

constexpr QLatin1StringView kMistakeSectionPrefix("mistake_");
constexpr QLatin1StringView kMistakePassesKey("passes");
constexpr QLatin1StringView kMistakeDueKey("due_day");
constexpr QLatin1StringView kMistakePlayedKey("played");

/// Calls `visit` with the key, the range and the member of each number that describes the mistake.
template<typename SomePuzzle, typename Visit>
void visitNumbers(SomePuzzle& puzzle, const Visit& visit)
{
    visit(u"move"_s, Range{0, std::numeric_limits<int>::max()}, puzzle.moveNumber);
    visit(u"reason"_s, Range{0, static_cast<int>(Reason::Stall) - 1}, puzzle.finding.reason);
    visit(u"rows"_s, Range{0, kMaxBoardRows}, puzzle.finding.rows);
    visit(u"pieces"_s, Range{0, 1000}, puzzle.finding.pieces);
    visit(u"shape"_s, Range{0, static_cast<int>(kTetrominoCount) - 1}, puzzle.finding.shape);
    visit(u"in_danger"_s, Range{0, 1}, puzzle.finding.isInDanger);
}

IniSection sectionOf(const MistakePuzzle& puzzle)
{
    IniSection section = keysOf(Lesson{{}, {}, {}, {}, puzzle.exercise});
    section[kMistakePlayedKey] = {{formatCells(puzzle.played)}};
    visitNumbers(puzzle, [&](const QString& key, Range /*range*/, auto value) {
        section[key] = {{QString::number(static_cast<int>(value))}};
    });
    return section;
}

Result<KeptMistake> mistakeFrom(const QString& key, const IniSection& section)
{
    KeptMistake mistake{key, {}};
    Failure failure;
    const auto read = [&](const QString& name, Range range, auto& target) {
        if (const Failure bad = parseNumber(section.value(name, {{u"0"_s}}).text(), range, name).assignTo(target))
            failure = Error{bad->cause, section[name].line};
    };
    read(kMistakePassesKey, {0, SpacedSchedule::kPassesToLearn}, mistake.schedule.passes);
    read(kMistakeDueKey, {0, std::numeric_limits<int>::max()}, mistake.schedule.dueDay);
    if (!mistake.schedule.isLearnt()) {
        const Result<Lesson> lesson = lessonFrom(section);
        const Result<Squares> played = parseCells(section[kMistakePlayedKey].text());
        if (!lesson || !played)
            return lesson ? Error{played.error().cause, section[kMistakePlayedKey].line} : lesson.error();
        visitNumbers(mistake.puzzle.emplace(MistakePuzzle{lesson->exercise, 0, *played, {}}), read);
    }
    return failure ? Result<KeptMistake>(*failure) : mistake;
}

} // namespace

MistakeBook MistakeBook::fromIni(IniContents& contents)
{
    MistakeBook book;
    for (auto section = contents.sections.cbegin(); section != contents.sections.cend(); ++section) {
        if (!section.key().startsWith(kMistakeSectionPrefix))
            continue;
        if (const Result<KeptMistake> mistake = mistakeFrom(section.key(), *section))
            book.mistakes.insert(section.key(), *mistake);
        else
            contents.problems.append(mistake.error());
    }
    return book;
}

void MistakeBook::writeTo(IniContents& contents) const
{
    contents.sections.removeIf([](const auto& section) { return section.key().startsWith(kMistakeSectionPrefix); });
    for (const KeptMistake& mistake : mistakes) {
        IniSection& section = contents.sections[mistake.key] =
            mistake.puzzle ? sectionOf(*mistake.puzzle) : IniSection();
        section[kMistakePassesKey] = {{QString::number(mistake.schedule.passes)}};
        section[kMistakeDueKey] = {{QString::number(mistake.schedule.dueDay)}};
    }
}

qsizetype MistakeBook::countUnlearnt() const
{
    return std::count_if(mistakes.begin(), mistakes.end(),
                         [](const KeptMistake& mistake) { return mistake.puzzle.has_value(); });
}

Mistakes::Mistakes(const QString& path, Notices& notices)
    : IniStore(iniFileOf<MistakeBook>(path, kMistakesVersion), notices)
{
}

void Mistakes::add(const std::vector<MistakePuzzle>& puzzles, QDate today)
{
    QList<KeptMistake> fresh;
    for (const MistakePuzzle& puzzle : puzzles) {
        const Stack stack = puzzle.exercise.guides.front().base;
        const QString key =
            kMistakeSectionPrefix + LearningRecord::keyFor(QString::number(stack.hash()) + formatCells(puzzle.played));
        if (!book().mistakes.contains(key) && book().countUnlearnt() < kMostUnlearntMistakes)
            fresh.append({key, puzzle, {0, SpacedSchedule::dayOf(today)}});
    }
    if (fresh.isEmpty())
        return;
    apply([fresh](MistakeBook& book) {
        for (const KeptMistake& mistake : fresh)
            book.mistakes[mistake.key] = book.mistakes.value(mistake.key, mistake);
    });
}

QList<KeptMistake> Mistakes::due(QDate today)
{
    QList<KeptMistake> found = book().mistakes.values();
    found.removeIf([today](const KeptMistake& mistake) { return !mistake.schedule.isDue(today); });
    std::ranges::stable_sort(found, {}, [](const KeptMistake& mistake) { return mistake.schedule.dueDay; });
    return found;
}

void Mistakes::count(const QString& key, bool hasPassed, QDate today)
{
    apply([key, hasPassed, today](MistakeBook& book) {
        const auto mistake = book.mistakes.find(key);
        if (mistake == book.mistakes.end() || mistake->schedule.isLearnt())
            return;
        mistake->schedule = mistake->schedule.after(hasPassed, today);
        if (mistake->schedule.isLearnt())
            mistake->puzzle.reset();
    });
}

} // namespace stackwell
