#include "opener_book_format.h"

#include "safe_files.h"

#include <QCoreApplication>

#include <algorithm>
#include <set>

namespace stackwell {

using namespace Qt::StringLiterals;

namespace {

struct OpenerBookFormat {
    Q_DECLARE_TR_FUNCTIONS(OpenerBookFormat)
};

constexpr qint64 kMaxOpenerBookBytes = 1024LL * 1024;
constexpr int kMostDiagramRows = 12;
/// In the order of Tetromino, and then a T that is spun in.
constexpr std::string_view kDiagramLetters = "IOTJLSZt";

/// Splits the cells into pieces like `model`, and adds those. Two pieces of one shape may touch.
bool addParts(const std::set<Point>& cells, const Diagram::Part& model, std::vector<Diagram::Part>& parts)
{
    if (cells.empty())
        return true;
    for (std::size_t turns = 0; turns < kOrientationCount && parts.size() < kMostPiecesInDiagram; ++turns) {
        const Outline outline = outlineOf(model.type, turns);
        const Squares piece = translated({outline.begin(), outline.end()}, *cells.begin() - std::ranges::min(outline));
        std::set<Point> rest = cells;
        if (!std::ranges::all_of(piece, [&](Point cell) { return rest.erase(cell) > 0; }))
            continue;
        parts.push_back({model.type, piece, model.isSpin});
        if (addParts(rest, model, parts))
            return true;
        parts.pop_back();
    }
    return false;
}

std::optional<Diagram> diagramOf(const QStringList& rows)
{
    const auto isWellFormed = [](const QString& row) { return row.size() == kStackWidth; };
    if (rows.size() > kMostDiagramRows || !std::ranges::all_of(rows, isWellFormed))
        return std::nullopt;
    Diagram diagram;
    std::array<std::set<Point>, kDiagramLetters.size()> cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < kStackWidth; ++x) {
            const char letter = rows[rows.size() - 1 - y][x].toLatin1();
            if (letter == 'X')
                diagram.base.columns[x] |= rowBit(y);
            else if (const std::size_t index = kDiagramLetters.find(letter); index < cells.size())
                cells[index].insert({x, y});
            else if (letter != '.')
                return std::nullopt;
        }
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool isSpin = index == kTetrominoCount;
        if (!addParts(cells[index], {isSpin ? Tetromino::T : static_cast<Tetromino>(index), {}, isSpin}, diagram.parts))
            return std::nullopt;
    }
    return diagram;
}

} // namespace

Result<OpenerBook> parseOpenerBook(const QString& text)
{
    OpenerBook book;
    QStringList rows;
    // The added line ends the last diagram.
    for (int number = 0; const QString& written : (text + u'\n').split(u'\n')) {
        ++number;
        const QString line = written.section(u';', 0, 0).trimmed();
        const bool isHeading = line.startsWith(u'[') && line.endsWith(u']');
        if (book.empty() && !isHeading && !line.isEmpty())
            return Error{OpenerBookFormat::tr("an opener must begin with its id, such as [tki]"), number};
        if (!line.isEmpty() && !isHeading && !line.contains(u'=')) {
            rows.append(line);
            continue;
        }
        if (!rows.isEmpty()) {
            const int firstLine = number - static_cast<int>(rows.size());
            const std::optional<Diagram> diagram = diagramOf(std::exchange(rows, {}));
            if (!diagram)
                return Error{
                    OpenerBookFormat::tr("a diagram must be ten cells wide, and its letters must form whole pieces"),
                    firstLine};
            book.back().diagrams.push_back(*diagram);
        }
        if (isHeading)
            book.push_back({line.sliced(1).chopped(1).toStdString(), {}, {}});
        else if (line.section(u'=', 0, 0).trimmed() == u"name")
            book.back().name = line.section(u'=', 1).trimmed().toStdString();
    }
    return book;
}

const OpenerBook& bundledOpenerBook()
{
    static const OpenerBook book =
        *parseOpenerBook(QString::fromUtf8(*readFile(u":/openers.book"_s, kMaxOpenerBookBytes)));
    return book;
}

} // namespace stackwell
