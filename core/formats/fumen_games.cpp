#include "fumen_games.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "fumen_comment.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

namespace stackwell {

namespace {

constexpr std::array kTetrominoCells{FumenCell::I, FumenCell::O, FumenCell::T, FumenCell::J,
                                     FumenCell::L, FumenCell::S, FumenCell::Z};

std::optional<ShapeId> shapeOfLetter(QChar letter)
{
    const auto cell = std::ranges::find(kTetrominoCells, letter, [](FumenCell it) { return letterOf(it); });
    return cell == kTetrominoCells.end()
        ? std::nullopt
        : findTetromino(tetrominoes(), static_cast<Tetromino>(cell - kTetrominoCells.begin()));
}

Result<FumenField> fumenFieldOf(const Game& game)
{
    const Board& board = game.field().board();
    if (board.width() != kFumenWidth || board.stackHeight() > kFumenHeight)
        return Error{QCoreApplication::translate(
            "Fumen", "a fumen holds only a board that is 10 wide, with a stack at most 23 high")};
    FumenField field;
    for (int y = 0; y < board.stackHeight(); ++y) {
        for (int x = 0; x < kFumenWidth; ++x) {
            const Cell cell = board.at({x, y});
            if (const std::optional<ShapeId> shape = cell.shape())
                field.rows[y][x] = fumenCellOf(game.setup().shapes, *shape);
            else if (cell.isGarbage())
                field.rows[y][x] = FumenCell::Gray;
        }
    }
    return field;
}

} // namespace

FumenCell fumenCellOf(const ShapeSet& set, ShapeId shape)
{
    const std::optional<Tetromino> tetromino = tetrominoOf(set[shape]);
    return tetromino ? kTetrominoCells[static_cast<std::size_t>(*tetromino)] : FumenCell::Gray;
}

/// Rule sets number their orientations differently, so the fumen piece is found by comparing cells.
std::optional<FumenPiece> fumenPieceOf(const Rulebook& rulebook, const Piece& piece)
{
    const FumenCell type = fumenCellOf(rulebook.setup().shapes, piece.shape);
    const Squares cells = rulebook.squaresOf(piece);
    for (std::size_t turns = 0; turns < kOrientationCount && type != FumenCell::Gray; ++turns) {
        for (const Point center : cells) {
            const FumenPiece candidate{
                type, static_cast<Orientation>((indexOf(piece.orientation) + turns) % kOrientationCount), center};
            if (std::ranges::is_permutation(candidate.cells(), cells))
                return candidate;
        }
    }
    return std::nullopt;
}

std::vector<Row> rowsOf(const FumenField& field)
{
    std::vector<Row> rows;
    for (const FumenRow& cells : field.rows) {
        Row& row = rows.emplace_back();
        for (const FumenCell cell : cells) {
            const std::optional<ShapeId> shape = shapeOfLetter(letterOf(cell));
            row.push_back(shape ? Cell(*shape) : (cell == FumenCell::Gray ? Cell::garbage() : Cell()));
        }
    }
    while (!rows.empty() && std::ranges::all_of(rows.back(), &Cell::isEmpty))
        rows.pop_back();
    return rows;
}

Squares practiceTargetOf(const FumenPage& page)
{
    const std::vector<Row> rows = rowsOf(page.field);
    Squares cells = page.piece ? page.piece->cells() : Squares();
    for (Point& cell : cells)
        cell.y -= static_cast<int>(std::count_if(
            rows.begin(), rows.begin() + std::clamp<std::ptrdiff_t>(cell.y, 0, std::ssize(rows)), isFullRow));
    return cells;
}

Recording practiceFrom(const Fumen& pages, qsizetype index, Setup practice)
{
    practice.shapes = tetrominoes();
    practice.size = {};
    practice.board = rowsOf(pages[index].field);
    std::erase_if(practice.board, isFullRow);

    FumenQuiz quiz = FumenQuiz::parse(pages[index].comment).value_or(FumenQuiz());
    if (quiz.queue.isEmpty()) {
        for (qsizetype i = index; i < pages.size(); ++i) {
            if (const std::optional<FumenPiece>& piece = pages[i].piece; piece && (pages[i].locks || i == index))
                quiz.queue += letterOf(piece->type);
        }
    }
    SetPieces pieces{quiz.hold.isEmpty() ? std::nullopt : shapeOfLetter(quiz.hold.front()), {}};
    for (const QChar letter : std::as_const(quiz.queue))
        pieces.queue.push_back(shapeOfLetter(letter).value());
    return soloRecording({}, std::move(practice), {}, {{0s, Edit(pieces)}, {0s, Edit(BeginPractice{})}});
}

Result<Fumen> fumenOf(const Game& game)
{
    FumenPage page;
    page.colorizes = true;
    if (const Failure failure = fumenFieldOf(game).assignTo(page.field))
        return *failure;
    const ShapeSet& set = game.setup().shapes;
    const SetPieces pieces = game.field().knownPieces();
    FumenQuiz quiz{pieces.hold ? QString(letterOf(fumenCellOf(set, *pieces.hold))) : QString(), {}};
    for (const ShapeId shape : pieces.queue)
        quiz.queue += letterOf(fumenCellOf(set, shape));
    if (FumenQuiz::parse(quiz.format()))
        page.comment = quiz.format();
    return Fumen{page};
}

Result<Fumen> fumenOfMoves(const Timeline& timeline, Range pieces)
{
    Fumen pages;
    int number = 0;
    const std::vector<TimelineEvent>& events = timeline.events();
    for (std::size_t i = 1; i < events.size() && pages.size() <= kMaxFumenPages; ++i) {
        if (events[i].kind != TimelineEvent::Kind::Lock || !pieces.contains(++number))
            continue;
        const Game before = timeline.gameAt(events[i - 1].position);
        FumenPage& page = pages.emplace_back();
        page.colorizes = pages.size() == 1;
        page.piece = fumenPieceOf(before.rulebook(), events[i].piece);
        if (!page.piece)
            return Error{QCoreApplication::translate("Fumen", "a fumen holds the moves of tetrominoes only")};
        if (const Failure failure = fumenFieldOf(before).assignTo(page.field))
            return *failure;
    }
    return pages;
}

} // namespace stackwell
