#include "well_words.h"

#include "numbers.h"
#include "text_input.h"

#include <algorithm>
#include <numeric>

namespace stackwell {

namespace {

constexpr int kMostRowsOfGaps = 5;

QString sentences(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u' ');
}

std::vector<int> columnsInRow(const Squares& squares, int y)
{
    std::vector<int> xs;
    for (const Point square : squares) {
        if (square.y == y)
            xs.push_back(square.x);
    }
    std::ranges::sort(xs);
    return xs;
}

int heightOfColumn(const Board& board, int x)
{
    int height = board.stackHeight();
    while (height > 0 && board.isFree({x, height - 1}))
        --height;
    return height;
}

bool canFill(const Game& game, Piece piece, const Squares& outline)
{
    const Bounds wanted = boundsOf(outline);
    for (std::size_t turns = 0; turns < kOrientationCount; ++turns) {
        piece.orientation = static_cast<Orientation>(turns);
        const Bounds bounds = boundsOf(game.rulebook().squaresOf(piece));
        const Piece placed = piece.movedBy({wanted.left - bounds.left, wanted.bottom - bounds.bottom});
        if (std::ranges::is_permutation(outline, game.rulebook().squaresOf(placed)))
            return true;
    }
    return false;
}

QString spokenName(const Game& game, ShapeId shape)
{
    return toQString(game.setup().shapes[shape].name);
}

} // namespace

QString WellWords::pieceInShort(const Game& game)
{
    const std::optional<Piece>& piece = game.field().piece();
    if (!piece)
        return {};
    //: %1 is a piece, such as T, and %2 says which columns it is in. These texts are spoken by a screen reader
    const QStringList forms{tr("%1, %2."), tr("%1 turned right, %2."), tr("%1 upside down, %2."),
                            tr("%1 turned left, %2.")};
    return forms.at(static_cast<int>(piece->orientation))
        .arg(spokenName(game, piece->shape), columnsOf(game.rulebook().squaresOf(*piece)));
}

QString WellWords::piece(const Game& game)
{
    if (!game.field().piece())
        return {};
    const Squares squares = game.rulebook().squaresOf(*game.field().piece());
    const Bounds bounds = boundsOf(squares);
    QStringList parts{pieceInShort(game)};
    const bool isRectangle = std::ssize(squares) == qsizetype{bounds.width()} * bounds.height();
    if (isRectangle)
        parts.append(tr("%L1 wide and %L2 high.").arg(bounds.width()).arg(bounds.height()));
    for (int y = bounds.bottom; !isRectangle && y <= bounds.top; ++y)
        parts.append((y == bounds.bottom ? tr("At its bottom, %1.") : tr("Above that, %1."))
                         .arg(columns(columnsInRow(squares, y))));
    return sentences(parts);
}

QString WellWords::bottomOfPiece(const Game& game)
{
    if (!game.field().piece())
        return {};
    const Squares squares = game.rulebook().squaresOf(*game.field().piece());
    return row(squares, boundsOf(squares).bottom);
}

QString WellWords::landingInShort(const Game& game, const Squares& outline)
{
    const Playfield& field = game.field();
    if (!field.piece())
        return {};
    const Piece landed = field.landing(*field.piece());
    Playfield after = field;
    after.hardDrop(game.time());
    const int rows = after.lastLock().value().rowCount();
    const int holes = holesIn(after.board()) - holesIn(field.board());
    return sentences(
        {std::ranges::is_permutation(outline, game.rulebook().squaresOf(landed)) ? tr("On the outline.") : QString(),
         rows > 0 ? tr("Clears %Ln row(s).", nullptr, rows) : QString(),
         holes > 0 ? tr("Leaves %Ln hole(s).", nullptr, holes) : QString(),
         rows == 0 && holes <= 0 ? tr("Fits.") : QString()});
}

QString WellWords::landing(const Game& game, const Squares& outline)
{
    if (!game.field().piece())
        return {};
    const Squares landed = game.rulebook().squaresOf(game.field().landing(*game.field().piece()));
    const bool missesOutline = !outline.empty() && !std::ranges::is_permutation(outline, landed);
    const bool isForAnotherPiece = missesOutline && !canFill(game, *game.field().piece(), outline);
    return sentences({tr("It would land here:"), rowsOf(landed), landingInShort(game, outline),
                      isForAnotherPiece ? tr("Hold first") + u'.' : QString(),
                      missesOutline ? ofOutline(outline) : QString()});
}

QString WellWords::ofOutline(const Squares& outline)
{
    return outline.empty() ? QString() : tr("The outline is here:") + u' ' + rowsOf(outline);
}

QString WellWords::columnsOf(const Squares& squares)
{
    const Bounds bounds = boundsOf(squares);
    std::vector<int> xs(bounds.width());
    std::iota(xs.begin(), xs.end(), bounds.left);
    return columns(xs);
}

QString WellWords::heights(const Game& game)
{
    const Board& board = game.field().board();
    if (board.stackHeight() == 0)
        return tr("The well is empty.");
    QStringList parts;
    for (int x = 0; x < board.width();) {
        const int height = heightOfColumn(board, x);
        std::vector<int> run;
        for (; x < board.width() && heightOfColumn(board, x) == height; ++x)
            run.push_back(x);
        //: %2 says which columns have that height
        parts.append(tr("Height %L1 in %2.").arg(height).arg(columns(run)));
    }
    return sentences(parts);
}

QString WellWords::gaps(const Game& game)
{
    const Board& board = game.field().board();
    if (board.stackHeight() == 0)
        return tr("The well is empty.");
    Squares free;
    for (int y = std::max(0, board.stackHeight() - kMostRowsOfGaps); y < board.stackHeight(); ++y) {
        for (int x = 0; x < board.width(); ++x) {
            if (board.isFree({x, y}))
                free.push_back({x, y});
        }
    }
    return tr("These cells are empty:") + u' ' + rowsOf(free);
}

QString WellWords::queue(const Game& game, std::size_t previews)
{
    const Playfield& field = game.field();
    QStringList next;
    for (const ShapeId shape : field.next().first(std::min(previews, field.next().size())))
        next.append(spokenName(game, shape));
    const QString held = field.held() ? tr("In hold: %1.").arg(spokenName(game, *field.held())) : tr("Hold is empty.");
    return sentences({next.isEmpty() ? QString() : tr("Next: %1.").arg(next.join(u", ")),
                      game.setup().hold ? held : QString(), tr("%Ln row(s) cleared.", nullptr, game.tally().lines)});
}

QString WellWords::ofLock(const Lock& lock)
{
    if (lock.rowCount() == 0)
        return {};
    return sentences({lock.spin != Spin::None ? tr("Spin.") : QString(),
                      tr("%Ln row(s) cleared.", nullptr, lock.rowCount()),
                      lock.perfectClear ? tr("Perfect clear.") : QString()});
}

QString WellWords::columns(const std::vector<int>& xs)
{
    QStringList runs;
    for (std::size_t first = 0, last = 0; first < xs.size(); first = ++last) {
        while (last + 1 < xs.size() && xs[last + 1] == xs[last] + 1)
            ++last;
        //: A range of columns
        runs.append(first == last ? formatCount(xs[first] + 1) : tr("%L1 to %L2").arg(xs[first] + 1).arg(xs[last] + 1));
    }
    //: %1 is a number, or a list such as "1 to 3, 7"
    return (xs.size() == 1 ? tr("column %1") : tr("columns %1")).arg(runs.join(u", "));
}

QString WellWords::row(const Squares& squares, int y)
{
    const std::vector<int> xs = columnsInRow(squares, y);
    return xs.empty() ? QString() : tr("Row %L1, %2.").arg(y + 1).arg(columns(xs));
}

QString WellWords::rowsOf(const Squares& squares)
{
    if (squares.empty())
        return {};
    const Bounds bounds = boundsOf(squares);
    QStringList parts;
    for (int y = bounds.top; y >= bounds.bottom; --y)
        parts.append(row(squares, y));
    return sentences(parts);
}

} // namespace stackwell
