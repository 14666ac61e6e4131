#include "opener_book_format.h"

#include "goal_format.h"
#include "safe_files.h"
#include "text_input.h"

#include <QCoreApplication>

#include <algorithm>

namespace stackwell {

using namespace Qt::StringLiterals;

namespace {

struct OpenerBookFormat {
    Q_DECLARE_TR_FUNCTIONS(OpenerBookFormat)
};

/// In the order of Tetromino, and then a T that is spun in.
constexpr std::string_view kDiagramLetters = "IOTJLSZt";

std::optional<Diagram> diagramOf(const QStringList& rows)
{
    const auto isWellFormed = [](const QString& row) { return row.size() == kStackWidth; };
    if (rows.size() > kMostDiagramRows || !std::ranges::all_of(rows, isWellFormed))
        return std::nullopt;
    Diagram diagram;
    std::array<Squares, kDiagramLetters.size()> cells;
    for (int y = 0; y < rows.size(); ++y) {
        for (int x = 0; x < kStackWidth; ++x) {
            const char letter = rows[rows.size() - 1 - y][x].toLatin1();
            if (letter == 'X')
                diagram.base.columns[x] |= rowBit(y);
            else if (const std::size_t index = kDiagramLetters.find(letter); index < cells.size())
                cells[index].push_back({x, y});
            else if (letter != '.')
                return std::nullopt;
        }
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const bool isSpin = index == kTetrominoCount;
        if (!diagram.addParts(cells[index], isSpin ? Tetromino::T : static_cast<Tetromino>(index), isSpin))
            return std::nullopt;
    }
    return diagram.parts.empty() ? std::nullopt : std::optional(diagram);
}

Failure readOpenerKey(const QString& line, Opener& opener)
{
    const QString key = line.section(u'=', 0, 0).trimmed().toLower();
    const QString value = line.section(u'=', 1).trimmed();
    if (key == u"name")
        opener.name = value.toStdString();
    else if (key == u"purpose")
        opener.purpose = value.toStdString();
    return key == u"goal" ? parseGoal(value).assignTo(opener.payoff) : std::nullopt;
}

QStringList drawingOf(const Diagram& diagram)
{
    const int height = std::max(diagram.base.height(), boundsOf(diagram.cells()).top + 1);
    QStringList rows(height, QString(kStackWidth, u'.'));
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < kStackWidth; ++x)
            rows[height - 1 - y][x] = (diagram.base.columns[x] & rowBit(y)) != 0 ? u'X' : u'.';
    }
    for (const Diagram::Part& part : diagram.parts) {
        for (const Point cell : part.cells)
            rows[height - 1 - cell.y][cell.x] =
                QLatin1Char(kDiagramLetters[part.isSpin ? kTetrominoCount : static_cast<std::size_t>(part.type)]);
    }
    return rows;
}

} // namespace

Result<OpenerBook> parseOpenerBook(const QString& text)
{
    OpenerBook book;
    QStringList rows;
    // The added line ends the last diagram.
    for (int number = 0; const QString& written : (text + u'\n').split(u'\n')) {
        ++number;
        // A semicolon elsewhere belongs to the text.
        const QString line = written.trimmed().startsWith(u';') ? QString() : written.trimmed();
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
        else if (const Failure failure = line.isEmpty() ? std::nullopt : readOpenerKey(line, book.back()))
            return Error{failure->cause, number};
    }
    std::erase_if(book, [](const Opener& opener) { return opener.diagrams.empty(); });
    return book;
}

QString formatOpener(const Opener& opener)
{
    QStringList lines{u"[%1]"_s.arg(toQString(opener.id)), u"name = "_s + toQString(opener.name).simplified()};
    if (opener.payoff.asksForAnything())
        lines.append(u"goal = "_s + formatGoal(opener.payoff));
    for (const Diagram& diagram : opener.diagrams)
        lines << QString() << drawingOf(diagram);
    return lines.join(u'\n') + u'\n';
}

const OpenerBook& bundledOpenerBook()
{
    static const OpenerBook book =
        *parseOpenerBook(QString::fromUtf8(*readFile(u":/openers.book"_s, kMaxOpenerBookBytes)));
    return book;
}

} // namespace stackwell
