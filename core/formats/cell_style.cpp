#include "cell_style.h"

#include "ini_format.h"
#include "result.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QMap>

#include <array>

namespace stackwell {

namespace {

struct CellStyleText {
    Q_DECLARE_TR_FUNCTIONS(CellStyle)
};

constexpr int kCellStyleVersion = 1;
constexpr qint64 kMaxCellStyleBytes = qint64{64} * 1024;
constexpr int kMostLayers = 9;
constexpr Range kLengthRangePercent{0, 100};
constexpr Range kShadeRangePercent{-100, 100};

/// Reads one number for each target, or a single number that is used for all of them.
Failure readNumbers(const QString& key, const IniValue& value, Range range, const QList<int*>& targets)
{
    // Split the text instead of using value.items, so that the whole list may be in quotation marks.
    const QStringList numbers = value.text().split(u',');
    const bool hasEach = numbers.size() == targets.size();
    for (qsizetype i = 0; i < targets.size(); ++i) {
        if (Failure failure =
                parseNumber(hasEach ? numbers[i].trimmed() : value.text(), range, key).assignTo(*targets[i]))
            return failure;
    }
    return std::nullopt;
}

Result<CellLayer> parseLayer(const IniSection& section)
{
    CellLayer layer;
    std::array<int, 4> inset{};
    const QMap<QString, QList<int*>> numbers{
        {u"inset"_s, {&inset[0], &inset[1], &inset[2], &inset[3]}},
        {u"radius"_s, {&layer.radius}},
        {u"line"_s, {&layer.line}},
        {u"shade"_s, {&layer.topShade, &layer.bottomShade}},
        {u"opacity"_s, {&layer.opacityPercent}},
    };
    for (auto it = section.cbegin(); it != section.cend(); ++it) {
        Failure failure;
        if (it.key() == u"figure")
            failure = parseWord(it->text(), {u"square"_s, u"bevel"_s}, it.key()).assignTo(layer.figure);
        else if (numbers.contains(it.key()))
            failure = readNumbers(it.key(), *it, it.key() == u"shade" ? kShadeRangePercent : kLengthRangePercent,
                                  numbers[it.key()]);
        else
            failure = {CellStyleText::tr("a layer has no setting %1").arg(quoted(it.key()))};
        if (failure)
            return Error{failure->cause, it->line};
    }
    layer.inset = {inset[0], inset[1], inset[2], inset[3]};
    return layer;
}

} // namespace

Result<CellStyle> parseCellStyle(const QString& text)
{
    IniContents contents = parseIni(text);
    if (!contents.problems.isEmpty())
        return contents.problems.first();
    const IniSection general = contents.sections.take(kGeneralSection);
    if (const auto version = general.constFind(u"version"_s); version != general.cend()) {
        if (version->text().toLongLong() > kCellStyleVersion)
            return Error{CellStyleText::tr("this style is for a newer version of Stackwell"), version->line};
        if (const Result<int> known =
                parseNumber(version->text(), {kCellStyleVersion, kCellStyleVersion}, version.key());
            !known)
            return Error{known.error().cause, version->line};
    }

    CellStyle style{general.value(u"name"_s).text(), {}};
    for (int number = 1; number <= kMostLayers; ++number) {
        if (const QString name = QString::number(number); contents.sections.contains(name)) {
            if (Failure failure = parseLayer(contents.sections.take(name)).assignTo(style.layers.emplace_back()))
                return *failure;
        }
    }
    if (style.layers.isEmpty() || !contents.sections.isEmpty())
        return Error{CellStyleText::tr("a style's sections are its layers, from [1] to [9]")};
    return style;
}

Result<CellStyle> readCellStyleFile(const QString& path)
{
    const Result<QString> text = readTextFile(path, kMaxCellStyleBytes);
    Result<CellStyle> style = text ? parseCellStyle(*text) : text.error();
    if (!style)
        return style.error().inFile(path);
    if (style->name.isEmpty())
        style->name = QFileInfo(path).completeBaseName();
    return style;
}

} // namespace stackwell
