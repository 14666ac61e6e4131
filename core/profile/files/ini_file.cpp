#include "ini_file.h"

#include "game_time.h"
#include "safe_files.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QScopeGuard>
#include <QSettings>

#include <algorithm>

namespace stackwell {
namespace {

constexpr qint64 kMaxIniBytes = 32LL * 1024 * 1024;
constexpr std::chrono::milliseconds kLockPatience = 10s;
constexpr QLatin1StringView kVersionKey("version");

void dropEmptySections(IniContents& contents)
{
    contents.sections.removeIf([](const auto& section) { return section.value().isEmpty(); });
}

/// Otherwise one odd character would fail the check of the draft, and so keep every other value from being saved.
void makeStorable(IniContents& contents)
{
    for (IniSection& section : contents.sections) {
        for (IniValue& value : section) {
            for (QString& item : value.items)
                item = storableText(item);
            // The file cannot tell an empty text from an empty list.
            if (value.text().isEmpty())
                value.items.clear();
        }
    }
}

} // namespace

IniFile::IniFile(QString path, int version, Validator validate)
    : m_path(std::move(path))
    , m_version(version)
    , m_validate(std::move(validate))
{
}

IniFile::Reading IniFile::read() const
{
    Reading reading;
    if (!QFileInfo::exists(m_path))
        return reading;
    reading.obstacle = readFile(m_path, kMaxIniBytes).assignTo(reading.bytes);
    IniContents& contents = reading.contents;
    contents = parseIni(decodeText(reading.bytes));

    const IniValue version = contents.sections.value(kGeneralSection).value(kVersionKey, {{u"1"_s}});
    if (version.text().toLongLong() > m_version) {
        reading.obstacle = Error{
            QCoreApplication::translate("IniFile", "a newer version of Stackwell wrote it, so it is left as it is"), 0,
            m_path};
    } else if (const Result<int> number = parseNumber(version.text(), {1, m_version}, kVersionKey); !number) {
        contents.problems.append({number.error().cause, version.line});
    }
    m_validate(contents);
    std::ranges::stable_sort(contents.problems, {}, &Error::line);
    return reading;
}

IniContents IniFile::load(Notices& notices) const
{
    const Reading reading = read();
    if (reading.obstacle)
        notices.cannotWrite(*reading.obstacle);
    else if (!reading.contents.problems.isEmpty())
        notices.fileIsDamaged(m_path, reading.bytes, reading.contents.problems);
    return reading.contents;
}

Failure IniFile::update(const std::function<void(IniContents&)>& change, Digest* written) const
{
    const auto lock = lockAgainstOtherCopies(m_path, kLockPatience);
    if (!lock)
        return lock.error();
    Reading reading = read();
    if (reading.obstacle)
        return reading.obstacle;
    if (!reading.contents.problems.isEmpty()) {
        if (const Result<Backup> backup = setAside(m_path, reading.bytes); !backup)
            return backup.error();
    }
    change(reading.contents);
    reading.contents.sections[kGeneralSection][kVersionKey] = {{QString::number(m_version)}};
    dropEmptySections(reading.contents);
    makeStorable(reading.contents);
    Failure failure = write(reading.contents);
    if (written != nullptr)
        *written = digest();
    return failure;
}

IniFile::Digest IniFile::digest() const
{
    const Result<QByteArray> bytes = readFile(m_path, kMaxIniBytes);
    return Digest{bytes ? qHash(*bytes) : 0};
}

Failure IniFile::write(const IniContents& contents) const
{
    // On a full disk, QSettings replaces the file with a truncated one and reports success. So QSettings writes only a
    // draft, which is read back and checked before it replaces the real file.
    const QString draft = m_path + u".draft"_s;
    const auto removeDraft = qScopeGuard([&] { QFile::remove(draft); });
    // Every running copy takes our own lock first, so a QSettings lock file here can only be left from a killed
    // process. Remove it, or QSettings would wait for it.
    QFile::remove(draft + u".lock"_s);
    {
        QSettings settings(draft, QSettings::IniFormat);
        settings.clear();
        for (auto section = contents.sections.cbegin(); section != contents.sections.cend(); ++section) {
            const QString prefix = section.key() == kGeneralSection ? QString() : section.key() + u'/';
            for (auto value = section->cbegin(); value != section->cend(); ++value)
                settings.setValue(prefix + value.key(),
                                  value->items.size() > 1 ? QVariant(value->items) : value->text());
        }
    }
    const Result<QByteArray> bytes = readFile(draft, kMaxIniBytes);
    if (bytes && parseIni(decodeText(*bytes)).sections == contents.sections)
        return writeAtomically(m_path, *bytes);
    return explainWriteFailure(m_path);
}

} // namespace stackwell
