#include "solve_command.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "command_parts.h"
#include "field_file.h"
#include "perfect_clear.h"
#include "queue_pattern.h"
#include "state_json.h"
#include "text_input.h"

#include <QCommandLineParser>
#include <QCoreApplication>
#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <algorithm>

namespace stackwell {

namespace {

struct SolveCommand {
    Q_DECLARE_TR_FUNCTIONS(SolveCommand)
};

constexpr int kUsualClearRows = 4;
constexpr Range kClearRowsRange{1, kMostPerfectClearRows};

/// `board` names a file, or is itself a fumen.
Result<FieldFile> loadField(const QString& board)
{
    if (board.contains(u'@') && !QFileInfo::exists(board))
        return parseFieldFile(board);
    const Result<QString> text = readTextFile(board, kMaxBoardFileBytes);
    if (!text)
        return text.error();
    const Result<FieldFile> field = parseFieldFile(*text);
    return field ? field : field.error().inFile(board);
}

/// A solver for each number of rows up to the limit, lowest first. Full rows go first, and count toward the limit.
std::vector<PerfectClearSolver> solversFor(std::vector<Row> rows, int limit, HalfTurns halfTurns)
{
    limit -= static_cast<int>(std::erase_if(rows, isFullRow));
    std::vector<PerfectClearSolver> solvers;
    if (std::ssize(rows) > limit)
        return solvers;
    Setup setup = defaultSetup(ModeId::Marathon, tetrominoes());
    setup.board = std::move(rows);
    const Game game(setup);
    const Stack stack = Stack::of(game.field().board());
    for (int height = std::max(stack.height(), 1); height <= limit; ++height)
        solvers.emplace_back(stack, height,
                             halfTurns == HalfTurns::Allowed ? std::optional(game.rulebook()) : std::nullopt);
    return solvers;
}

QJsonArray solutionJson(const PerfectClear& steps)
{
    QJsonArray solution;
    for (const ClearStep& step : steps)
        solution.append(
            shapeJson(tetrominoes()[findTetromino(tetrominoes(), step.type).value()], cellsOf(step.type, step.spot)));
    return solution;
}

Exit solveAll(const QueuePattern& pattern, std::vector<PerfectClearSolver> solvers, bool mayHold)
{
    qint64 total = 0;
    qint64 solved = 0;
    std::optional<PerfectClear> steps;
    pattern.forEachQueue([&](const TetrominoQueue& queue) {
        steps.reset();
        for (auto solver = solvers.begin(); solver != solvers.end() && !steps; ++solver)
            steps = solver->solve({queue, mayHold});
        ++total;
        solved += steps ? 1 : 0;
        return std::ranges::none_of(solvers, &PerfectClearSolver::hasGivenUp);
    });
    if (std::ranges::any_of(solvers, &PerfectClearSolver::hasGivenUp))
        return badFile({SolveCommand::tr("that search needs too much memory; try fewer rows")});

    QJsonObject result{{u"total"_s, total}, {u"solved"_s, solved}};
    if (total == 1)
        result.insert(u"solution", steps ? solutionJson(*steps) : QJsonValue());
    return printed(QJsonDocument(result));
}

} // namespace

Exit solveCommand(QCommandLineParser& parser, const QStringList& arguments)
{
    const QCommandLineOption queue(field::kQueue, SolveCommand::tr("The pieces, or a pattern such as I,*p4."),
                                   u"pieces"_s);
    const QCommandLineOption board(field::kBoard, SolveCommand::tr("A file that draws the board, or a fumen."),
                                   u"file"_s);
    const QCommandLineOption rows(u"rows"_s, SolveCommand::tr("No piece may go above this many rows."), u"n"_s,
                                  QString::number(kUsualClearRows));
    const QCommandLineOption noHold(field::kNoHold, SolveCommand::tr("Without hold."));
    const QCommandLineOption halfTurns(u"half-turns"_s, SolveCommand::tr("With half turns."));
    parser.addOptions({queue, board, rows, noHold, halfTurns});
    if (const std::optional<Exit> exit = parseFlags(parser, arguments, {queue}))
        return *exit;
    const Result<QueuePattern> pattern = QueuePattern::parse(parser.value(queue));
    Result<int> limit = numberOf(parser, rows, kClearRowsRange);
    if (!pattern || !limit)
        return wrongCall(pattern ? limit.error() : pattern.error());

    const Result<FieldFile> field = parser.isSet(board) ? loadField(parser.value(board)) : FieldFile();
    if (!field)
        return badFile(field.error());
    if (std::ssize(field->rows) > kTallestSearchedStack)
        return badFile({SolveCommand::tr("the stack may be at most %1 rows high here").arg(kTallestSearchedStack), 0,
                        parser.value(board)});
    if (field->height && !parser.isSet(rows))
        limit = parseNumber(QString::number(*field->height), kClearRowsRange, SolveCommand::tr("the height"));
    if (!limit)
        return badFile(limit.error().inFile(parser.value(board)));
    return solveAll(
        *pattern, solversFor(field->rows, *limit, parser.isSet(halfTurns) ? HalfTurns::Allowed : HalfTurns::Forbidden),
        !parser.isSet(noHold));
}

} // namespace stackwell
