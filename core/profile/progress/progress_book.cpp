#include "progress_book.h"

#include "text_input.h"

#include <algorithm>

namespace stackwell {

namespace {

constexpr QLatin1StringView kMovedFingerprintKey("moved_from_preferences");
constexpr Range kCountRange{0, 1'000'000'000};

} // namespace

bool ProgressBook::isProgressSection(const QString& name)
{
    return name == kVersusRecordSection || name == kStarsSection || name == kPuzzlesSection
        || name.startsWith(kMissesSectionPrefix) || name.startsWith(kOpenerSectionPrefix);
}

ProgressBook ProgressBook::fromIni(IniContents& contents)
{
    ProgressBook book;
    book.movedFingerprint = contents.sections.value(kGeneralSection).value(kMovedFingerprintKey).text().toLower();
    for (auto section = contents.sections.cbegin(); section != contents.sections.cend(); ++section) {
        if (!isProgressSection(section.key()))
            continue;
        for (auto value = section->cbegin(); value != section->cend(); ++value) {
            if (const Result<int> count = parseNumber(value->text(), kCountRange, value.key()))
                book.sections[section.key()][value.key()] = *count;
            else
                contents.problems.append({count.error().cause, value->line});
        }
    }
    return book;
}

void ProgressBook::writeTo(IniContents& contents) const
{
    contents.sections.removeIf([](const auto& section) { return isProgressSection(section.key()); });
    for (auto section = sections.cbegin(); section != sections.cend(); ++section) {
        for (auto count = section->cbegin(); count != section->cend(); ++count) {
            if (*count > 0)
                contents.sections[section.key()][count.key()] = {{QString::number(*count)}};
        }
    }
    if (!movedFingerprint.isEmpty())
        contents.sections[kGeneralSection][kMovedFingerprintKey] = {{movedFingerprint}};
}

void ProgressBook::add(const QString& section, const QString& key, int amount)
{
    int& count = sections[section][key];
    count = static_cast<int>(std::clamp<qint64>(qint64{count} + amount, kCountRange.min, kCountRange.max));
}

} // namespace stackwell
