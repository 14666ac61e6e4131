#include "board_format.h"

#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>

namespace stackwell {
namespace {

struct BoardFormat {
    Q_DECLARE_TR_FUNCTIONS(BoardFormat)
};

QString letterOf(const Shape& shape)
{
    const QString name = toQString(shape.name);
    return name.left(name.front().isHighSurrogate() ? 2 : 1);
}

std::optional<Cell> parseCell(char32_t symbol, const ShapeSet& shapes)
{
    if (symbol == U'.' || symbol == U'_')
        return Cell();
    if (symbol == U'#' || QChar::toUpper(symbol) == U'X')
        return Cell::garbage();
    const QString letter = QString::fromUcs4(&symbol, 1);
    for (std::size_t i = 0; i < shapes.shapes.size(); ++i) {
        if (letterOf(shapes.shapes[i]).compare(letter, Qt::CaseInsensitive) == 0)
            return Cell(static_cast<ShapeId>(i));
    }
    return QChar::isLetter(symbol) ? std::optional(Cell::garbage()) : std::nullopt;
}

Result<Row> parseRow(const TextLine& line, const Setup& setup)
{
    Row row;
    for (const char32_t symbol : line.text.toUcs4()) {
        if (QChar::isSpace(symbol))
            continue;
        const std::optional<Cell> cell = parseCell(symbol, setup.shapes);
        if (!cell) {
            return Error{
                BoardFormat::tr("%1 is not a cell; use . or _ for an empty one, and a letter or # for a filled one")
                    .arg(quoted(QString::fromUcs4(&symbol, 1))),
                line.number};
        }
        row.push_back(*cell);
    }
    if (std::ssize(row) != setup.size.width) {
        return Error{
            BoardFormat::tr("this row has %n cell(s), but the board is %1 wide", nullptr, static_cast<int>(row.size()))
                .arg(setup.size.width),
            line.number};
    }
    return row;
}

} // namespace

Result<std::vector<Row>> parseBoard(const QString& text, const Setup& setup)
{
    const RuleSet& rules = ruleSet(setup.rules);
    const int maxRows = setup.size.height + (rules.keepsHiddenSquares ? rules.hiddenRows : 0);
    std::vector<Row> rows;
    for (const TextLine& line : meaningfulLines(text)) {
        Result<Row> row = parseRow(line, setup);
        if (!row)
            return row.error();
        if (rows.empty() && std::ranges::all_of(*row, &Cell::isEmpty))
            continue;
        if (std::ssize(rows) == maxRows)
            return Error{BoardFormat::tr("too many rows: this board has room for %1").arg(maxRows), line.number};
        rows.push_back(std::move(*row));
    }
    std::ranges::reverse(rows);
    return rows;
}

QStringList formatRows(const std::vector<Row>& rows, const ShapeSet& shapes)
{
    QStringList lines;
    for (const Row& row : rows) {
        QString line;
        for (const Cell cell : row) {
            if (const std::optional<ShapeId> shape = cell.shape())
                line += letterOf(shapes[*shape]);
            else
                line += cell.isEmpty() ? u'.' : u'X';
        }
        lines.prepend(line);
    }
    return lines;
}

bool isFullRow(const Row& row)
{
    return std::ranges::none_of(row, &Cell::isEmpty);
}

std::vector<Row> settledRows(const Board& board)
{
    std::vector<Row> rows(board.stackHeight());
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < board.width(); ++x)
            rows[y].push_back(board.at({x, y}));
    }
    return rows;
}

} // namespace stackwell
