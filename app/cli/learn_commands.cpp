#include "learn_commands.h"

#include "board_format.h"
#include "bundled_lessons.h"
#include "bundled_shapes.h"
#include "command_parts.h"
#include "fresh_numbers.h"
#include "goal_format.h"
#include "key_script.h"
#include "opener_book_format.h"
#include "opener_training.h"
#include "puzzles.h"
#include "queue_pattern.h"
#include "text_input.h"

#include <QCommandLineParser>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace stackwell {

namespace {

struct LearnCommands {
    Q_DECLARE_TR_FUNCTIONS(LearnCommands)
};

constexpr Range kPuzzleCountRange{0, 100'000};

/// In the order of PuzzleTheme.
QStringList puzzleThemeWords()
{
    return {u"tsd"_s, u"tst"_s, u"quad"_s, u"perfect_clear"_s, u"combo"_s, u"dig"_s};
}

QJsonObject exerciseJson(const Setup& setup, const Solution& solution)
{

    QJsonObject json{
        {u"board"_s, QJsonArray::fromStringList(formatRows(setup.board, setup.shapes))},
        {u"queue"_s, fieldsOf(setup).value(field::kQueue).remove(u',')},
        {u"goal"_s, formatGoal(setup.exerciseGoal.value())},
        {u"keys"_s, keyWordsFor(solution)},
    };
    if (setup.held)
        json.insert(field::kHeld, fieldsOf(setup).value(field::kHeld));
    return json;
}

} // namespace

Exit lessonsCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption file(u"pack"_s, LearnCommands::tr("Checks and prints that pack instead."), u"file"_s);
    parser.addOption(file);
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    const Result<Pack> own = parser.isSet(file) ? readPackFile(parser.value(file)) : Pack();
    if (!own)
        return badFile(own.error());

    QJsonArray lessons;
    for (int chapter = 0; const Pack& pack : parser.isSet(file) ? QList{*own} : bundledChapters()) {
        ++chapter;
        for (const Lesson& lesson : pack.lessons) {
            if (!lesson.exercise.isFixed())
                continue;
            const std::optional<Solution> solution = solve(lesson.exercise);
            if (!solution)
                return badFile({LearnCommands::tr("no solution was found for %1").arg(quoted(lesson.id)), lesson.line,
                                parser.value(file)});
            QJsonObject json = exerciseJson(lesson.exercise.setup, *solution);
            json.insert(u"id", lesson.id);
            json.insert(u"chapter", chapter);
            json.insert(u"title", lesson.title);
            lessons.append(json);
        }
    }
    return printed(QJsonDocument(lessons));
}

Exit puzzlesCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption count(u"count"_s, LearnCommands::tr("How many puzzles to make."), u"n"_s, u"1"_s);
    const QCommandLineOption theme(u"theme"_s, LearnCommands::tr("The theme: %1.").arg(puzzleThemeWords().join(u", ")),
                                   u"theme"_s);
    const QCommandLineOption rating(u"rating"_s, LearnCommands::tr("The rating to aim for."), u"n"_s);
    parser.addOptions({count, theme, rating});
    addSetupOptions(parser, {field::kSeed});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;

    int wanted = 0;
    PuzzleOrder order;
    const Result<Setup> seeded =
        parseSetup(parser.isSet(field::kSeed) ? SetupFields{{field::kSeed, parser.value(field::kSeed)}} : SetupFields(),
                   tetrominoes());
    for (const Failure& failure : {
             seeded ? Failure() : seeded.error(),
             numberOf(parser, count, kPuzzleCountRange).assignTo(wanted),
             parser.isSet(theme)
                 ? parseWord(parser.value(theme), puzzleThemeWords(), u"--theme"_s).assignTo(order.theme.emplace())
                 : Failure(),
             parser.isSet(rating) ? numberOf(parser, rating, kPuzzleRatings).assignTo(order.rating) : Failure(),
         }) {
        if (failure)
            return wrongCall(*failure);
    }

    QJsonArray puzzles;
    for (Random seeds(forNewGame(*seeded).seed); puzzles.size() < wanted;) {
        order.seed = Seed{seeds.next()};
        const Puzzle puzzle = makePuzzle(order, tetrominoes());
        QJsonObject json = exerciseJson(puzzle.exercise.setup, puzzle.solution);
        json.insert(u"theme", puzzleThemeWords().at(static_cast<int>(puzzle.theme)));
        json.insert(u"rating", puzzle.rating);
        puzzles.append(json);
    }
    return printed(QJsonDocument(puzzles));
}

Exit openersCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption queueOption(
        field::kQueue, LearnCommands::tr("Lists only those that these pieces can build."), u"pieces"_s);
    parser.addOption(queueOption);
    if (const std::optional<Exit> exit = parseFlags(parser, arguments))
        return *exit;
    const Result<std::vector<ShapeId>> queue = parseQueue(parser.value(queueOption), tetrominoes());
    if (!queue)
        return wrongCall(queue.error());

    QJsonArray openers;
    for (const Opener& opener : bundledOpenerBook()) {
        QJsonObject json{{u"id"_s, toQString(opener.id)},
                         {u"name"_s, toQString(opener.name)},
                         {u"build_rate"_s, OpenerFit(opener).buildRate()}};
        const std::optional<Solution> solution = firstBagWith(opener, *queue, tetrominoes());
        if (solution)
            json.insert(u"keys", keyWordsFor(*solution));
        if (solution || !parser.isSet(queueOption))
            openers.append(json);
    }
    return printed(QJsonDocument(openers));
}

} // namespace stackwell
