#include "ini_format.h"

#include "text_input.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace stackwell {
namespace {

struct IniFormat {
    Q_DECLARE_TR_FUNCTIONS(IniFormat)
};

/// Reads the escape that follows a backslash, and moves `rest` past it.
QString takeEscape(QStringView& rest)
{
    if (rest.isEmpty())
        return u"\\"_s;
    const QChar letter = rest.front();
    rest = rest.sliced(1);
    if (const qsizetype index = QStringView(u"abfnrtv\"?'\\,;").indexOf(letter); index >= 0)
        return QStringView(u"\a\b\f\n\r\t\v\"?'\\,;")[index];

    qsizetype digits = 0;
    while (letter == u'x' && digits < rest.size() && QStringView(u"0123456789abcdefABCDEF").contains(rest[digits]))
        ++digits;
    if (digits == 0)
        return u"\\"_s + letter;
    const QChar coded(rest.first(digits).toUShort(nullptr, 16));
    rest = rest.sliced(digits);
    return coded;
}

/// Reads one item, up to the next comma or comment. Returns nothing if a quotation mark is not closed.
std::optional<QString> takeItem(QStringView& rest)
{
    QString item;
    qsizetype keptLength = 0; // Spaces beyond this length are padding, and are cut off.
    bool inQuotes = false;
    while (!rest.isEmpty() && (inQuotes || (rest.front() != u',' && rest.front() != u';'))) {
        const QChar character = rest.front();
        rest = rest.sliced(1);
        const bool isPadding = !inQuotes && character.isSpace();
        if (character == u'"')
            inQuotes = !inQuotes;
        else if (character == u'\\')
            item += takeEscape(rest);
        else if (!isPadding || !item.isEmpty())
            item += character;
        if (!isPadding)
            keptLength = item.size();
    }
    if (inQuotes)
        return std::nullopt;
    item.truncate(keptLength);
    return item.startsWith(u"@@") ? item.sliced(1) : item;
}

std::optional<QStringList> parseItems(QStringView rest)
{
    QStringList items;
    while (const std::optional<QString> item = takeItem(rest)) {
        items.append(*item);
        if (!rest.startsWith(u','))
            return items == QStringList{QString()} ? QStringList() : items;
        rest = rest.sliced(1);
    }
    return std::nullopt;
}

class IniParser {
public:
    IniContents parse(const QString& text)
    {
        int number = 0;
        for (const QStringView line : QStringView(text).split(u'\n')) {
            ++number;
            if (const Failure failure = parseLine(line.trimmed(), number))
                m_contents.problems.append({failure->cause, number});
        }
        return m_contents;
    }

private:
    static std::optional<QString> nameOf(QStringView text)
    {
        static const QRegularExpression validName(uR"(\A[a-z0-9_.-]+\z)"_s);
        const QString name = text.trimmed().toString().toLower();
        return validName.match(name).hasMatch() ? std::optional(name) : std::nullopt;
    }

    Failure parseLine(QStringView line, int number)
    {
        if (line.isEmpty() || line.startsWith(u';') || line.startsWith(u'#'))
            return std::nullopt;
        if (line.startsWith(u'[')) {
            const qsizetype close = line.indexOf(u']');
            m_section = close < 0 ? std::nullopt : nameOf(line.sliced(1, close - 1));
            if (!m_section)
                return Error{IniFormat::tr("%1 is not a section's name in brackets").arg(quoted(line.toString()))};
            return std::nullopt;
        }

        const qsizetype equals = line.indexOf(u'=');
        const std::optional<QString> key = equals < 0 ? std::nullopt : nameOf(line.first(equals));
        if (!key)
            return Error{IniFormat::tr("%1 is not of the form key=value").arg(quoted(line.toString()))};
        const std::optional<QStringList> items = parseItems(line.sliced(equals + 1));
        if (!items)
            return Error{IniFormat::tr("a quotation mark is not closed")};
        // Skip the values under an unreadable heading, because their section is unknown.
        if (!m_section)
            return std::nullopt;

        IniSection& section = m_contents.sections[*m_section];
        if (const auto first = section.constFind(*key); first != section.cend() && first->items != *items)
            return Error{IniFormat::tr("%1 already has another value in line %2").arg(*key).arg(first->line)};
        section.insert(*key, {*items, number});
        return std::nullopt;
    }

    IniContents m_contents;
    std::optional<QString> m_section = QString(kGeneralSection);
};

} // namespace

IniContents parseIni(const QString& text)
{
    return IniParser().parse(text);
}

} // namespace stackwell
