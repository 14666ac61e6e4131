#include "goal_format.h"

#include "stack.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QStringList>

namespace stackwell {

namespace {

struct GoalFormat {
    Q_DECLARE_TR_FUNCTIONS(GoalFormat)
};

constexpr int kHighestGoalNumber = 10'000;

/// In the order of Deed.
QStringList deedWords()
{
    return {u"place"_s, u"lines"_s,  u"garbage"_s, u"attack"_s,        u"quad"_s,  u"tss"_s,         u"tsd"_s,
            u"tst"_s,   u"t_spin"_s, u"spin"_s,    u"perfect_clear"_s, u"combo"_s, u"back_to_back"_s};
}

struct GoalBound {
    QLatin1StringView word;
    std::optional<int> Goal::*value;
    int least;
};

constexpr std::array<GoalBound, 4> kGoalBounds{{
    {QLatin1StringView("holes"), &Goal::mostHolesLeft, 0},
    {QLatin1StringView("height"), &Goal::mostRowsLeft, 0},
    {QLatin1StringView("pieces"), &Goal::pieceLimit, 1},
    {QLatin1StringView("faults"), &Goal::faultLimit, 0},
}};

constexpr QLatin1StringView kSecondsWord("seconds");
constexpr QLatin1StringView kOutlineWord("outline");
constexpr QLatin1StringView kNoHolesWord("no_holes");
constexpr QLatin1StringView kNoRiseWord("no_rise");

Failure readGoalTerm(const QString& term, const std::vector<Squares>& outlines, Goal& goal)
{
    const QString word = term.section(u' ', 0, 0).toLower();
    const QString number = term.section(u' ', 1);
    QStringList known = deedWords();
    if (const qsizetype deed = known.indexOf(word); deed >= 0)
        return parseNumber(number.isEmpty() ? u"1"_s : number, {1, kHighestGoalNumber}, word)
            .assignTo(goal.needs[kDeeds.at(deed)]);
    for (const GoalBound& bound : kGoalBounds) {
        if (word == bound.word)
            return parseNumber(number, {bound.least, kHighestGoalNumber}, word).assignTo(goal.*bound.value);
        known.append(bound.word);
    }
    if (word == kSecondsWord) {
        int seconds = 0;
        Failure failure = parseNumber(number, {1, kHighestGoalNumber}, word).assignTo(seconds);
        goal.timeLimit = std::chrono::seconds(seconds);
        return failure;
    }
    if (word == kOutlineWord && outlines.empty())
        return Error{GoalFormat::tr("an outline must be drawn in the board, with small letters")};
    known << kSecondsWord << kOutlineWord << kNoHolesWord << kNoRiseWord;
    if (!known.contains(term, Qt::CaseInsensitive))
        return Error{GoalFormat::tr("a goal has no term %1; use %2").arg(quoted(term), known.join(u", "))};
    if (word == kOutlineWord)
        goal.outlines = outlines;
    else
        (word == kNoHolesWord ? goal.forbidsNewHoles : goal.forbidsRisingGarbage) = true;
    return std::nullopt;
}

} // namespace

Result<Goal> parseGoal(const QString& text, const std::vector<Squares>& outlines)
{
    Goal goal;
    for (const QString& term : text.split(u',')) {
        if (const Failure failure =
                term.trimmed().isEmpty() ? std::nullopt : readGoalTerm(term.simplified(), outlines, goal))
            return *failure;
    }
    if (!goal.asksForAnything())
        return Error{GoalFormat::tr("a goal must ask for something, such as lines 2 or tsd")};
    return goal;
}

QString formatGoal(const Goal& goal)
{
    QStringList terms;
    const auto add = [&terms](const QString& word, qint64 number) {
        terms.append(word + u' ' + QString::number(number));
    };
    if (!goal.outlines.empty())
        terms.append(kOutlineWord);
    for (const Deed deed : kDeeds) {
        if (goal.needs[deed] > 0)
            add(deedWords().at(static_cast<int>(deed)), goal.needs[deed]);
    }
    for (const GoalBound& bound : kGoalBounds) {
        if (const std::optional<int> value = goal.*bound.value)
            add(bound.word, *value);
    }
    if (goal.timeLimit)
        add(kSecondsWord, *goal.timeLimit / 1s);
    if (goal.forbidsNewHoles)
        terms.append(kNoHolesWord);
    if (goal.forbidsRisingGarbage)
        terms.append(kNoRiseWord);
    return terms.join(u", ");
}

Result<Squares> parseCells(const QString& text)
{
    Squares cells;
    for (const QString& name : text.simplified().toLower().split(u' ', Qt::SkipEmptyParts)) {
        const Point cell{name.front().unicode() - u'a', name.sliced(1).toInt() - 1};
        if (!Range{0, kStackWidth - 1}.contains(cell.x) || !Range{0, kTallestSearchedStack - 1}.contains(cell.y))
            return Error{GoalFormat::tr("%1 is not a cell; a1 is the bottom left one, and j1 the bottom right")
                             .arg(quoted(name))};
        cells.push_back(cell);
    }
    return cells;
}

QString formatCells(const Squares& cells)
{
    QStringList names;
    for (const Point cell : cells)
        names.append(QChar(u'a' + cell.x) + QString::number(cell.y + 1));
    return names.join(u' ');
}

} // namespace stackwell
