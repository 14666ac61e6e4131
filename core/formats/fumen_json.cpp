#include "fumen_json.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QJsonParseError>
#include <QJsonValue>

#include <algorithm>
#include <array>
#include <optional>

namespace stackwell {

namespace {

struct FumenJson {
    Q_DECLARE_TR_FUNCTIONS(FumenJson)
};

QStringList rotationWords()
{
    return {u"spawn"_s, u"right"_s, u"reverse"_s, u"left"_s};
}

constexpr std::array<std::pair<const char*, bool FumenPage::*>, 4> kFumenFlags{{
    {"lock", &FumenPage::locks},
    {"rise", &FumenPage::rises},
    {"mirror", &FumenPage::mirrors},
    {"colorize", &FumenPage::colorizes},
}};

QString fumenRowText(const FumenRow& row)
{
    QString text;
    for (const FumenCell cell : row)
        text += letterOf(cell);
    return text;
}

Result<FumenRow> parseFumenRow(const QJsonValue& value)
{
    const QString text = value.toString().toUpper().replace(u'.', u'_');
    if (text.size() != kFumenWidth
        || !std::ranges::all_of(text, [](QChar letter) { return kFumenLetters.contains(letter); }))
        return Error{
            FumenJson::tr("a row is ten of the letters %1, not %2").arg(kFumenLetters, quoted(value.toString()))};
    FumenRow row;
    std::ranges::transform(text, row.begin(),
                           [](QChar letter) { return static_cast<FumenCell>(kFumenLetters.indexOf(letter)); });
    return row;
}

Result<FumenPiece> parseOperation(const QJsonObject& json)
{
    FumenPiece piece;
    const auto coordinate = [&](const QString& name, int& target) {
        return parseNumber(json[name].toVariant().toString(), {-2, kFumenHeight}, name).assignTo(target);
    };
    for (const Failure& failure :
         {parseWord(json[u"type"].toString(),
                    QString(kFumenLetters.sliced(1, kTetrominoCount)).split(QString(), Qt::SkipEmptyParts), u"type"_s)
              .assignTo(piece.type),
          parseWord(json[u"rotation"].toString(), rotationWords(), u"rotation"_s).assignTo(piece.orientation),
          coordinate(u"x"_s, piece.center.x), coordinate(u"y"_s, piece.center.y)}) {
        if (failure)
            return *failure;
    }
    piece.type = static_cast<FumenCell>(static_cast<int>(piece.type) + 1);
    return piece;
}

Failure parsePage(const QJsonValue& json, FumenPage& page)
{
    const QJsonArray rows = json[u"field"].toArray();
    if (!json.isObject() || !(json[u"field"].isArray() || json[u"field"].isUndefined()) || rows.size() > kFumenHeight)
        return Error{FumenJson::tr("a page is an object whose field is a list of at most %1 rows").arg(kFumenHeight)};
    for (qsizetype y = 0; y < rows.size(); ++y) {
        if (Failure failure = parseFumenRow(rows[rows.size() - 1 - y]).assignTo(page.field.rows[y]))
            return failure;
    }
    if (const QJsonValue garbage = json[u"garbage"]; !garbage.isUndefined()) {
        if (Failure failure = parseFumenRow(garbage).assignTo(page.field.garbage))
            return failure;
    }
    page.comment = json[u"comment"].toString();
    for (const auto& [name, flag] : kFumenFlags)
        page.*flag = json[u"flags"][QLatin1StringView(name)].toBool(page.*flag);
    const QJsonValue operation = json[u"operation"];
    return operation.isNull() || operation.isUndefined() ? Failure()
                                                         : parseOperation(operation.toObject()).assignTo(page.piece);
}

} // namespace

QJsonArray fumenJson(const Fumen& pages)
{
    QJsonArray array;
    for (const FumenPage& page : pages) {
        QJsonArray rows;
        for (auto row = page.field.rows.rbegin(); row != page.field.rows.rend(); ++row) {
            if (!rows.isEmpty() || *row != FumenRow{})
                rows.append(fumenRowText(*row));
        }
        QJsonValue operation;
        if (const std::optional<FumenPiece>& piece = page.piece) {
            operation = QJsonObject{{u"type"_s, QString(letterOf(piece->type))},
                                    {u"rotation"_s, rotationWords().at(static_cast<int>(piece->orientation))},
                                    {u"x"_s, piece->center.x},
                                    {u"y"_s, piece->center.y}};
        }
        QJsonObject flags;
        for (const auto& [name, flag] : kFumenFlags)
            flags.insert(QLatin1StringView(name), page.*flag);
        array.append(QJsonObject{{u"field"_s, rows},
                                 {u"garbage"_s, fumenRowText(page.field.garbage)},
                                 {u"operation"_s, operation},
                                 {u"comment"_s, page.comment},
                                 {u"flags"_s, flags}});
    }
    return array;
}

Result<Fumen> parseFumenJson(const QByteArray& text)
{
    QJsonParseError problem;
    const QJsonDocument document = QJsonDocument::fromJson(decodeText(text).toUtf8(), &problem);
    if (!document.isArray())
        return Error{document.isNull() ? FumenJson::tr("this is not JSON: %1").arg(problem.errorString())
                                       : FumenJson::tr("the pages must be a JSON array")};
    Fumen pages;
    const QJsonArray array = document.array();
    // Read at most one page more than the limit, so that the encoder reports that there are too many.
    for (qsizetype i = 0; i < std::min(array.size(), kMaxFumenPages + 1); ++i) {
        FumenPage& page = pages.emplace_back();
        page.colorizes = i == 0;
        if (const Failure failure = parsePage(array[i], page))
            return Error{FumenJson::tr("page %1: %2").arg(QString::number(i + 1), failure->cause)};
    }
    return pages;
}

} // namespace stackwell
