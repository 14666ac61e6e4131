#include "preferences.h"

#include "player_name.h"
#include "two_players.h"

namespace stackwell {
namespace {

constexpr int kPreferencesVersion = 1;
constexpr QLatin1StringView kKeysSection(pref::section::kKeys.section);
constexpr QLatin1StringView kPadSection(pref::section::kPad.section);

/// Gathers the many changes of a dragged slider into one write.
constexpr std::chrono::milliseconds kWriteDelay = 200ms;

/// A bad value is dropped, so that it falls back to its default and is reported only once.
template<typename Kind>
void dropIfInvalid(const Kind& preference, IniContents& contents)
{
    IniSection& section = contents.sections[QLatin1StringView(preference.section)];
    const auto value = section.constFind(preference.name());
    if (value == section.cend())
        return;
    if (const auto parsed = preference.parse(value->text()); !parsed) {
        contents.problems.append({parsed.error().cause, value->line});
        section.erase(value);
    }
}

template<typename Table>
void mendBindings(QLatin1StringView name, IniContents& contents)
{
    IniSection& section = contents.sections[name];
    const qsizetype problemsBefore = contents.problems.size();
    Table bindings;
    bindings.read(section, contents.problems);
    if (contents.problems.size() > problemsBefore)
        section.insert(bindings.toIni());
}

void validatePreferences(IniContents& contents)
{
    std::apply([&](const auto&... preference) { (dropIfInvalid(preference, contents), ...); }, pref::kAll);
    mendBindings<KeyBindings>(kKeysSection, contents);
    mendBindings<PadBindings>(kPadSection, contents);
    TwoPlayerKeys::dropInvalid(contents);
}

} // namespace

Preferences::Preferences(const QString& path, Notices& notices, QObject* parent)
    : QObject(parent)
    , m_file(path, kPreferencesVersion, validatePreferences)
    , m_contents(m_file.load(notices))
    , m_writer(notices)
{
    m_bindings.read(m_contents.sections.value(kKeysSection), m_contents.problems);
    m_padBindings.read(m_contents.sections.value(kPadSection), m_contents.problems);
    m_writeDelay.setSingleShot(true);
    m_writeDelay.setInterval(kWriteDelay);
    connect(&m_writeDelay, &QTimer::timeout, this, &Preferences::writeChanges);
}

Preferences::~Preferences()
{
    flush();
}

Handling Preferences::handling() const
{
    using std::chrono::milliseconds;
    return {
        .das = milliseconds(get(pref::kDas)),
        .arr = milliseconds(get(pref::kArr)),
        .dcd = milliseconds(get(pref::kDcd)),
        .softDropFactor = get(pref::kSoftDrop),
        .dropGuard = milliseconds(get(pref::kDropGuard)),
        .initialRotation = get(pref::kInitialRotation),
        .initialHold = get(pref::kInitialHold),
    };
}

QString Preferences::playerName() const
{
    return playerNameOrDefault(get(pref::kPlayerName));
}

void Preferences::setBindings(const KeyBindings& bindings)
{
    if (std::exchange(m_bindings, bindings) != bindings)
        store(kKeysSection, bindings.toIni());
}

void Preferences::setBindings(const PadBindings& bindings)
{
    if (std::exchange(m_padBindings, bindings) != bindings)
        store(kPadSection, bindings.toIni());
}

QStringList Preferences::sectionsStartingWith(const QString& prefix) const
{
    QStringList names = m_contents.sections.keys();
    names.removeIf(
        [&](const QString& name) { return !name.startsWith(prefix) || m_contents.sections[name].isEmpty(); });
    return names;
}

QMap<QString, QString> Preferences::section(const QString& name) const
{
    const IniSection stored = m_contents.sections.value(name);
    QMap<QString, QString> values;
    for (auto it = stored.cbegin(); it != stored.cend(); ++it)
        values.insert(it.key(), it->text());
    return values;
}

void Preferences::setSection(const QString& name, const QMap<QString, QString>& values)
{
    const QMap<QString, QString> before = section(name);
    if (values == before)
        return;
    // Only what differs, or another running copy's changes to the section would be undone.
    IniSection changed;
    for (auto it = values.cbegin(); it != values.cend(); ++it) {
        if (!before.contains(it.key()) || before[it.key()] != it.value())
            changed.insert(it.key(), {{it.value()}});
    }
    QStringList removed = before.keys();
    removed.removeIf([&](const QString& key) { return values.contains(key); });
    store(name, changed, removed);
}

Error Preferences::errorAt(const QString& section, const QString& key, const QString& cause) const
{
    const IniValue value = m_contents.sections.value(section).value(key);
    return {u"[%1] %2=%3: %4"_s.arg(section, key, value.text(), cause), value.line, m_file.path(), key};
}

void Preferences::flush()
{
    writeChanges();
    m_writer.finish();
}

void Preferences::applyChanges(const Changes& changes, IniContents& contents)
{
    for (auto section = changes.cbegin(); section != changes.cend(); ++section) {
        for (auto change = section->cbegin(); change != section->cend(); ++change) {
            if (const std::optional<IniValue>& value = change.value())
                contents.sections[section.key()][change.key()] = *value;
            else
                contents.sections[section.key()].remove(change.key());
        }
    }
}

std::optional<QString> Preferences::storedText(const PreferenceKey& preference) const
{
    const IniSection section = m_contents.sections.value(QLatin1StringView(preference.section));
    const auto value = section.constFind(preference.name());
    return value == section.cend() ? std::nullopt : std::optional(value->text());
}

void Preferences::store(const QString& section, const IniSection& values, const QStringList& removedKeys)
{
    for (const QString& key : removedKeys)
        m_unsent[section][key] = std::nullopt;
    // The file cannot tell an empty text from an empty list.
    for (auto it = values.cbegin(); it != values.cend(); ++it)
        m_unsent[section][it.key()] = it->text().isEmpty() ? IniValue() : it.value();
    applyChanges(m_unsent, m_contents);
    m_writeDelay.start();
    emit changed({section, values.keys() + removedKeys});
}

void Preferences::writeChanges()
{
    m_writeDelay.stop();
    if (m_unsent.isEmpty())
        return;
    m_writer.enqueue([this, changes = std::exchange(m_unsent, {})] {
        for (auto section = changes.cbegin(); section != changes.cend(); ++section)
            m_unwritten[section.key()].insert(section.value());
        Failure failure = m_file.update([this](IniContents& contents) { applyChanges(m_unwritten, contents); });
        if (!failure)
            m_unwritten.clear();
        return failure;
    });
}

} // namespace stackwell
