#include "text_input.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QStringDecoder>
#include <QTextBoundaryFinder>

namespace stackwell {
namespace {

struct TextInput {
    Q_DECLARE_TR_FUNCTIONS(TextInput)
};

constexpr int kMaxQuotedLength = 40;
/// One character can carry any number of combining marks.
constexpr qsizetype kMostUnitsPerCharacter = 16;
constexpr qint64 kReadChunkBytes = 1 << 16;

QStringConverter::Encoding guessEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return *marked;
    // Our formats begin with ASCII, which leaves a zero byte in every UTF-16 unit.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0'))
        return bytes[0] == '\0' ? QStringConverter::Utf16BE : QStringConverter::Utf16LE;
    return QStringConverter::Utf8;
}

} // namespace

Result<QByteArray> readFile(const QString& path, qint64 maxBytes)
{
    if (path.isEmpty())
        return Error{TextInput::tr("the name of the file is empty")};
    if (QFileInfo(path).isDir())
        return Error{TextInput::tr("this is a folder, not a file"), 0, path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{TextInput::tr("cannot be read: %1").arg(file.errorString()), 0, path};

    // A pipe has no size to ask for, so the limit is checked while reading too.
    QByteArray bytes;
    while (file.size() <= maxBytes && bytes.size() <= maxBytes) {
        const QByteArray chunk = file.read(kReadChunkBytes);
        if (file.error() != QFile::NoError)
            return Error{TextInput::tr("cannot be read: %1").arg(file.errorString()), 0, path};
        if (chunk.isEmpty())
            return bytes;
        bytes += chunk;
    }
    return Error{TextInput::tr("the file is larger than %1").arg(QLocale().formattedDataSize(maxBytes, 0)), 0, path};
}

QString decodeText(const QByteArray& bytes)
{
    const QStringConverter::Encoding encoding = guessEncoding(bytes);
    QStringDecoder decoder(encoding, QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8) {
        // One damaged byte in a UTF-8 file must not garble every other letter in it.
        const bool hasValidMultibyte = std::any_of(text.cbegin(), text.cend(), [](QChar character) {
            return character.unicode() > 0x7f && character != QChar::ReplacementCharacter;
        });
        if (!hasValidMultibyte)
            text = QString::fromLatin1(bytes);
    }
    return text.remove(QChar::ByteOrderMark).replace(u"\r\n"_s, u"\n"_s).replace(u'\r', u'\n');
}

Result<QString> readTextFile(const QString& path, qint64 maxBytes)
{
    const Result<QByteArray> bytes = readFile(path, maxBytes);
    if (!bytes)
        return bytes.error();
    return decodeText(*bytes);
}

QList<TextLine> meaningfulLines(const QString& text)
{
    QList<TextLine> lines;
    int number = 0;
    for (const QStringView line : QStringView(text).split(u'\n')) {
        ++number;
        const qsizetype comment = line.indexOf(u';');
        const QStringView content = (comment < 0 ? line : line.first(comment)).trimmed();
        if (!content.isEmpty())
            lines.append({number, content.toString()});
    }
    return lines;
}

QString quoted(const QString& text)
{
    QString shown = firstCharacters(text, kMaxQuotedLength);
    if (shown.size() < text.size())
        shown += u'…';
    for (QChar& character : shown) {
        if (character.category() == QChar::Other_Control)
            character = QChar::ReplacementCharacter;
    }
    return TextInput::tr("\"%1\"").arg(shown);
}

QString firstCharacters(const QString& text, int count)
{
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text);
    qsizetype end = 0;
    for (int taken = 0; taken < count; ++taken) {
        const qsizetype next = characters.toNextBoundary();
        if (next < 0 || next > count * kMostUnitsPerCharacter)
            break;
        end = next;
    }
    return text.left(end);
}

QString storableText(const QString& text)
{
    QString storable;
    for (qsizetype i = 0; i < text.size(); ++i) {
        if (text[i].isHighSurrogate() && i + 1 < text.size() && text[i + 1].isLowSurrogate())
            storable += QStringView(text).sliced(i++, 2);
        else if (!text[i].isSurrogate() && !text[i].isNull() && text[i] != QChar::ByteOrderMark)
            storable += text[i];
    }
    // QSettings puts quotation marks around a text that begins or ends with a plain space, but not with these.
    const auto isOtherSpace = [](QChar character) { return character.isSpace() && character.unicode() > 0x7f; };
    while (!storable.isEmpty() && isOtherSpace(storable.back()))
        storable.chop(1);
    return storable.sliced(std::ranges::find_if_not(std::as_const(storable), isOtherSpace) - storable.cbegin());
}

QString toQString(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

Result<int> parseNumber(const QString& text, Range range, const QString& subject)
{
    bool isNumber = false;
    const qlonglong value = text.toLongLong(&isNumber);
    if (isNumber && range.contains(value))
        return static_cast<int>(value);
    if (!range.offersChoice()) {
        return Error{
            TextInput::tr("%1 can only be %2 here, not %3").arg(subject, QString::number(range.min), quoted(text))};
    }
    return Error{TextInput::tr("%1 must be a whole number from %2 to %3, not %4")
                     .arg(subject, QString::number(range.min), QString::number(range.max), quoted(text))};
}

Result<qsizetype> parseWord(const QString& text, const QStringList& words, const QString& subject)
{
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (words[i].compare(text.trimmed(), Qt::CaseInsensitive) == 0)
            return i;
    }
    return Error{TextInput::tr("%1 must be one of %2; not %3").arg(subject, words.join(u", "), quoted(text))};
}

} // namespace stackwell
