#include "progress.h"

#include "rival.h"
#include "shape_set_format.h"

#include <QCryptographicHash>

#include <algorithm>

namespace stackwell {

namespace {

constexpr int kProgressVersion = 1;
constexpr QLatin1StringView kAdaptiveRungKey("adaptive_rung");

QString versusKey(int botLevel, Progress::Outcome outcome)
{
    return (outcome == Progress::Outcome::Won ? u"won_%1"_s : u"lost_%1"_s).arg(botLevel);
}

QString missesSection(const ShapeSet& shapes)
{
    return kMissesSectionPrefix + fingerprint(shapes);
}

/// The counts that the preferences hold, with their fingerprint as `movedFingerprint`.
ProgressBook progressIn(const Preferences& preferences)
{
    ProgressBook found;
    QCryptographicHash hash(QCryptographicHash::Sha1);
    for (const QString& name : preferences.sectionsStartingWith({})) {
        if (!ProgressBook::isProgressSection(name))
            continue;
        const QMap<QString, QString> values = preferences.section(name);
        for (auto value = values.cbegin(); value != values.cend(); ++value) {
            found.add(name, value.key(), value->toInt());
            hash.addData(u"%1/%2=%3\n"_s.arg(name, value.key(), *value).toUtf8());
        }
    }
    found.movedFingerprint = QString::fromLatin1(hash.result().first(8).toHex());
    return found;
}

} // namespace

Progress::Progress(const QString& path, Notices& notices)
    : IniStore(iniFileOf<ProgressBook>(path, kProgressVersion), notices)
{
}

void Progress::moveFrom(Preferences& preferences)
{
    const ProgressBook found = progressIn(preferences);
    if (found.sections.isEmpty())
        return;
    const auto addOnce = [found](ProgressBook& book) {
        // A kill between the two writes, or a second copy that starts with this one, brings the same counts again.
        if (std::exchange(book.movedFingerprint, found.movedFingerprint) == found.movedFingerprint)
            return;
        for (auto section = found.sections.cbegin(); section != found.sections.cend(); ++section) {
            for (auto count = section->cbegin(); count != section->cend(); ++count)
                book.add(section.key(), count.key(), *count);
        }
    };
    apply(addOnce, [&preferences, names = found.sections.keys()] {
        for (const QString& name : names)
            preferences.setSection(name, {});
    });
}

VersusRecord Progress::versusRecord(int botLevel)
{
    const Counts counts = book().sections.value(kVersusRecordSection);
    return {counts.value(versusKey(botLevel, Outcome::Won)), counts.value(versusKey(botLevel, Outcome::Lost))};
}

void Progress::countMatch(int botLevel, Outcome outcome)
{
    apply([key = versusKey(botLevel, outcome)](ProgressBook& book) { book.add(kVersusRecordSection, key, 1); });
}

int Progress::adaptiveRung()
{
    return std::min(book().sections.value(kVersusRecordSection).value(kAdaptiveRungKey), kRungRange.max);
}

void Progress::moveAdaptiveRival(int rungs)
{
    apply([rungs](ProgressBook& book) {
        int& rung = book.sections[kVersusRecordSection][kAdaptiveRungKey];
        rung = std::clamp(std::min(rung, kRungRange.max) + rungs, kRungRange.min, kRungRange.max);
    });
}

Counts Progress::misses(const ShapeSet& shapes)
{
    return book().sections.value(missesSection(shapes));
}

void Progress::changeMisses(const ShapeSet& shapes, const Counts& before, const Counts& after)
{
    if (before == after)
        return;
    Counts difference = after;
    for (auto count = before.cbegin(); count != before.cend(); ++count)
        difference[count.key()] -= *count;
    apply([difference, section = missesSection(shapes)](ProgressBook& book) {
        for (auto count = difference.cbegin(); count != difference.cend(); ++count)
            book.add(section, count.key(), *count);
    });
}

} // namespace stackwell
