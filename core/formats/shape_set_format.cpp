#include "shape_set_format.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>
#include <array>

namespace stackwell {
namespace {

constexpr int kShapeSetVersion = 1;

class ShapeSetParser {
    Q_DECLARE_TR_FUNCTIONS(ShapeSetParser)

public:
    Result<ShapeSet> parse(const QString& text)
    {
        for (const TextLine& line : meaningfulLines(text)) {
            if (Failure failure = parseLine(line)) {
                failure->line = failure->line > 0 ? failure->line : line.number;
                return *failure;
            }
        }
        if (m_set.shapes.empty())
            return Error{tr("there is no shape in it; each begins with its name in brackets, such as [T]")};
        if (const Failure failure = finishShape())
            return *failure;
        return m_set;
    }

private:
    struct Drawing {
        int headingLine = 0;
        int rows = 0;
        qsizetype width = 0;
        Squares cells{};
        std::optional<Point> pivot{};
    };

    Failure parseLine(const TextLine& line)
    {
        if (line.text.startsWith(u'['))
            return startShape(line);
        static const QRegularExpression separator(u"[=:]"_s);
        const qsizetype split = line.text.indexOf(separator);
        if (split < 0)
            return addRow(line.text);

        QString key = line.text.left(split).trimmed().toLower();
        key.replace(u"colour"_s, u"color"_s);
        if (m_keysSeen.contains(key))
            return Error{tr("%1 is given twice").arg(quoted(key))};
        m_keysSeen.append(key);
        const QString value = line.text.mid(split + 1).trimmed();
        return m_set.shapes.empty() ? setSetProperty(key, value) : setShapeProperty(key, value);
    }

    Failure setSetProperty(const QString& key, const QString& value)
    {
        if (key == u"name") {
            m_set.name = firstCharacters(value.simplified(), kMaxShapeSetNameLength).toStdString();
            return std::nullopt;
        }
        if (key != u"version")
            return Error{tr("a set has a name and a version, but no %1").arg(quoted(key))};
        if (value.toLongLong() > kShapeSetVersion)
            return Error{tr("this set is from a newer version of Stackwell")};
        int version = 0;
        return parseNumber(value, {kShapeSetVersion, kShapeSetVersion}, key).assignTo(version);
    }

    Failure setShapeProperty(const QString& key, const QString& value)
    {
        Shape& shape = m_set.shapes.back();
        if (key == u"frequency")
            return parseNumber(value, kFrequencyRange, key).assignTo(shape.frequency);
        if (key != u"color")
            return Error{tr("a shape has a color and a frequency, but no %1").arg(quoted(key))};
        static const QRegularExpression hexColor(u"^#?([0-9a-fA-F]{6})$"_s);
        const QRegularExpressionMatch match = hexColor.match(value);
        if (!match.hasMatch())
            return Error{tr("a color is written like #2cc9e8, not %1").arg(quoted(value))};
        shape.color = Rgb{match.captured(1).toUInt(nullptr, 16)};
        return std::nullopt;
    }

    Failure startShape(const TextLine& line)
    {
        if (Failure failure = finishShape())
            return failure;
        if (!line.text.endsWith(u']'))
            return Error{tr("the name %1 lacks its closing bracket").arg(quoted(line.text))};
        if (m_set.shapes.size() == kMaxShapesInSet)
            return Error{tr("a set holds at most %1 shapes").arg(kMaxShapesInSet)};
        const QString name = line.text.sliced(1).chopped(1).trimmed();
        m_set.shapes.push_back({name.toStdString(), defaultShapeColor(static_cast<ShapeId>(m_set.shapes.size())), {}});
        m_drawing = {line.number};
        m_keysSeen.clear();
        return std::nullopt;
    }

    Failure addRow(const QString& text)
    {
        if (m_set.shapes.empty())
            return Error{tr("%1 comes before any shape's name in brackets, such as [T]").arg(quoted(text))};
        const QString row = text.simplified().remove(u' ').toUpper();
        if (m_drawing.rows > 0 && row.size() != m_drawing.width)
            return Error{tr("this row is not as long as the one above; mark every empty cell with a dot")};
        m_drawing.width = row.size();

        for (int x = 0; x < row.size(); ++x) {
            if (row[x] == u'.' || row[x] == u'_')
                continue;
            const Point cell{x, -m_drawing.rows};
            if (row[x] == u'O' || row[x] == u'@') {
                if (std::exchange(m_drawing.pivot, cell))
                    return Error{tr("a shape has one pivot, and this is its second O")};
            } else if (row[x] != u'#' && row[x] != u'X') {
                return Error{tr("%1 is not a cell; draw with # for a square, O for the pivot and a dot for a gap")
                                 .arg(quoted(row[x]))};
            }
            m_drawing.cells.push_back(cell);
        }
        ++m_drawing.rows;
        return std::nullopt;
    }

    Failure finishShape()
    {
        if (m_set.shapes.empty())
            return std::nullopt;
        m_set.shapes.back().squares = squaresAboutPivot(m_drawing.cells, m_drawing.pivot);
        Failure failure = checkShape(m_set, static_cast<ShapeId>(m_set.shapes.size() - 1));
        if (failure)
            failure->line = m_drawing.headingLine;
        return failure;
    }

    ShapeSet m_set;
    Drawing m_drawing;
    QStringList m_keysSeen;
};

QString drawingOf(const Shape& shape)
{
    const Bounds bounds = boundsOf(shape.squares);
    QStringList rows(bounds.height(), QString(bounds.width(), u'.'));
    for (const Point square : shape.squares)
        rows[bounds.top - square.y][square.x - bounds.left] = square == Point{} ? u'O' : u'#';
    return rows.join(u'\n') + u'\n';
}

} // namespace

Result<ShapeSet> parseShapeSet(const QString& text)
{
    return ShapeSetParser().parse(text);
}

QString formatShapeSet(const ShapeSet& set)
{
    QString text = u"version = %1\nname = %2\n"_s.arg(QString::number(kShapeSetVersion), toQString(set.name));
    for (const Shape& shape : set.shapes) {
        const QString color = QString::number(static_cast<uint>(shape.color), 16).rightJustified(6, u'0');
        text += u"\n[%1]\ncolor = #%2\n"_s.arg(toQString(shape.name), color);
        if (shape.frequency != 1)
            text += u"frequency = %1\n"_s.arg(shape.frequency);
        text += drawingOf(shape);
    }
    return text;
}

Result<ShapeSet> readShapeSetFile(const QString& path)
{
    const Result<QString> text = readTextFile(path, kMaxShapeSetBytes);
    if (!text)
        return text.error();
    Result<ShapeSet> set = parseShapeSet(*text);
    if (!set)
        return set.error().inFile(path);
    if (set->name.empty()) {
        const QString name = QFileInfo(path).completeBaseName().replace(u';', u' ');
        set->name = firstCharacters(name, kMaxShapeSetNameLength).simplified().toStdString();
    }
    return set;
}

Failure checkShape(const ShapeSet& set, ShapeId id)
{
    const Shape& shape = set[id];
    const QString name = toQString(shape.name);
    static const QRegularExpression validName(uR"(\A[\p{L}\p{N}][\p{L}\p{M}\p{N}_'+-]*\z)"_s);
    if (name.size() > kMaxShapeNameLength || !validName.match(name).hasMatch()) {
        return Error{ShapeSetParser::tr("a shape's name is one word of up to %1 letters and digits, not %2")
                         .arg(QString::number(kMaxShapeNameLength), quoted(name))};
    }
    for (std::size_t other = 0; other < indexOf(id); ++other) {
        if (name.compare(toQString(set.shapes[other].name), Qt::CaseInsensitive) == 0)
            return Error{ShapeSetParser::tr("two shapes are named %1").arg(quoted(name))};
    }
    if (shape.squares.empty())
        return Error{ShapeSetParser::tr("the shape %1 has no squares").arg(quoted(name))};
    if (shape.squares.size() > kMaxSquaresInShape) {
        return Error{ShapeSetParser::tr("the shape %1 has more than %2 squares")
                         .arg(quoted(name), QString::number(kMaxSquaresInShape))};
    }
    if (boundsOf(shape.squares).longerSide() > kMaxShapeSideCells) {
        return Error{ShapeSetParser::tr("the shape %1 does not fit within %2 x %2 cells")
                         .arg(quoted(name), QString::number(kMaxShapeSideCells))};
    }
    return std::nullopt;
}

Squares squaresAboutPivot(const Squares& cells, std::optional<Point> pivot)
{
    if (cells.empty())
        return {};
    if (!pivot) {
        const Bounds bounds = boundsOf(cells);
        const Point doubledMiddle{bounds.left + bounds.right, bounds.bottom + bounds.top};
        pivot = std::ranges::min(cells, {}, [=](Point cell) {
            const Point away = cell + cell - doubledMiddle;
            return std::pair(qint64{away.x} * away.x + qint64{away.y} * away.y, cell);
        });
    }
    Squares squares = translated(cells, Point{} - *pivot);
    std::ranges::sort(squares, {}, [](Point square) { return std::tuple(square != Point{}, -square.y, square.x); });
    return squares;
}

Rgb defaultShapeColor(ShapeId id)
{
    static constexpr std::array<std::uint32_t, 10> kColors{0x2cc9e8, 0xfbcb3c, 0xb069f5, 0x4ccf6d, 0xf4525f,
                                                           0x4a7dfa, 0xfb923c, 0xf472b6, 0x2dd4b0, 0xb5d94a};
    return Rgb{kColors[indexOf(id) % kColors.size()]};
}

QString fingerprint(const ShapeSet& set)
{
    QStringList shapes;
    for (const Shape& shape : set.shapes)
        shapes.append(drawingOf(shape) + QString::number(shape.frequency));
    shapes.sort();
    const QByteArray hash = QCryptographicHash::hash(shapes.join(u'|').toUtf8(), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.first(4).toHex());
}

} // namespace stackwell
