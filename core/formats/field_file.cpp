#include "field_file.h"

#include "board_format.h"
#include "bundled_shapes.h"
#include "fumen_games.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stackwell {

namespace {

/// Keeps the lines where they are, so that errors name the right one.
QStringList withoutFieldComments(const QString& text)
{
    // In our own boards `#` is a filled cell. A row that is drawn with it must be read or refused, never skipped.
    static const QRegularExpression drawnRow(uR"(\A\s*(?:(?=.*[._])[#._Xx]+|#{10})\s*\z)"_s);
    QStringList lines = text.split(u'\n');
    for (QString& line : lines) {
        if (!drawnRow.match(line).hasMatch())
            line = line.section(u'#', 0, 0);
    }
    return lines;
}

Result<FieldFile> fieldFromFumen(const QList<TextLine>& lines)
{
    const Result<Fumen> pages = decodeFumen(lines.first().text);
    if (!pages)
        return Error{pages.error().cause, lines.first().number};
    if (pages->isEmpty())
        return FieldFile();
    const TextLine pageLine = lines.value(1, {lines.first().number, u"1"_s});
    const Result<int> page = parseNumber(pageLine.text, {1, static_cast<int>(pages->size())},
                                         QCoreApplication::translate("FieldFile", "the page"));
    if (!page)
        return Error{page.error().cause, pageLine.number};
    return FieldFile{rowsOf(pages->at(*page - 1).fieldWithPiece())};
}

} // namespace

Result<FieldFile> parseFieldFile(const QString& text)
{
    const Setup standard = defaultSetup(ModeId::Marathon, tetrominoes());
    if (const Result<std::vector<Row>> rows = parseBoard(text, standard))
        return FieldFile{*rows};

    QStringList lines = withoutFieldComments(text);
    const QList<TextLine> meaningful = meaningfulLines(lines.join(u'\n'));
    const TextLine first = meaningful.value(0);
    if (first.text.contains(u'@') || first.text.contains(u"%40"))
        return fieldFromFumen(meaningful);

    FieldFile field;
    bool isNumber = false;
    if (const int height = first.text.toInt(&isNumber); isNumber && first.text.size() < standard.size.width) {
        field.height = height;
        lines[first.number - 1].clear();
    }
    if (const Failure failure = parseBoard(lines.join(u'\n'), standard).assignTo(field.rows))
        return *failure;
    return field;
}

} // namespace stackwell
