#include "game_choices.h"

#include "bundled_shapes.h"
#include "text_input.h"

#include <QCoreApplication>
#include <QUuid>

#include <algorithm>

namespace stackwell {
namespace {

constexpr QLatin1StringView kCustomGamePrefix("custom_game_");
constexpr QLatin1StringView kCustomNameKey("name");

/// Those that limit what the others may be come first.
constexpr std::array kStoredFields{field::kRules,  field::kShapes,     field::kSize,    field::kLevel,
                                   field::kGoal,   field::kRandomizer, field::kFallMs,  field::kSeed,
                                   field::kAttack, field::kMessiness,  field::kSpeedUp, field::kHandicap};

QString sectionOf(ModeId id)
{
    return u"mode_"_s + keyOf(id);
}

std::optional<Seed> chosenSeedOf(const Setup& setup)
{
    return setup.seedIsChosen ? std::optional(setup.seed) : std::nullopt;
}

/// A flag without a value would look like a mistake in the file.
SetupFields asStored(SetupFields fields)
{
    fields.remove(field::kMode);
    if (fields.contains(field::kNoHold))
        fields[field::kNoHold] = SwitchPreference::format(true);
    return fields;
}

} // namespace

GameChoices::GameChoices(Preferences& preferences, ShapeLibrary& shapes, Notices& notices)
    : m_preferences(preferences)
    , m_shapes(shapes)
    , m_notices(notices)
{
    connect(&preferences, &Preferences::changed, this, [this](const PreferenceChange& change) {
        if (change.section.startsWith(kCustomGamePrefix))
            m_names.reset();
    });
    connect(&shapes, &ShapeLibrary::changed, this, [this] {
        m_names.reset();
        reportProblems();
    });
    reportProblems();
}

SetupFields GameChoices::fieldsFor(ModeId id) const
{
    QList<Error> problems;
    return playablePart(id, sectionOf(id), problems);
}

void GameChoices::remember(ModeId id, const SetupFields& fields)
{
    m_preferences.setSection(sectionOf(id), asStored(fields));
}

void GameChoices::rememberVersusRules(const VersusRules& rules)
{
    Setup setup = setupFor(ModeId::Versus);
    setup.versus = rules;
    const SetupFields chosen = fieldsOf(setup);
    SetupFields fields = fieldsFor(ModeId::Versus);
    for (const QLatin1StringView name : {field::kAttack, field::kMessiness, field::kSpeedUp, field::kHandicap}) {
        fields.remove(name);
        if (chosen.contains(name))
            fields[name] = chosen[name];
    }
    remember(ModeId::Versus, fields);
}

Result<Setup> GameChoices::setupFrom(const SetupFields& fields) const
{
    const std::optional<ShapeSet> shapes = m_shapes.find(fields.value(field::kShapes, bundledShapeSetKeys().first()));
    if (!shapes)
        return Error{tr("that set of shapes is no longer there")};
    const Result<Setup> setup = parseSetup(fields, *shapes);
    return setup ? Result<Setup>(withPreferredKicks(*setup, m_preferences)) : setup;
}

QList<CustomGame> GameChoices::customGames() const
{
    QList<CustomGame> games;
    for (const QString& key : m_preferences.sectionsStartingWith(kCustomGamePrefix)) {
        QList<Error> problems;
        const SetupFields fields = playablePart(ModeId::Custom, key, problems);
        games.append({key, m_preferences.section(key).value(kCustomNameKey), fields,
                      problems.isEmpty() ? Failure() : problems.first()});
    }
    std::sort(games.begin(), games.end(),
              [](const CustomGame& a, const CustomGame& b) { return a.name.localeAwareCompare(b.name) < 0; });
    return games;
}

QString GameChoices::nameOf(const Setup& setup) const
{
    return nameOf(TableId(setup), chosenSeedOf(setup));
}

QString GameChoices::nameOf(const TableId& table, std::optional<Seed> chosenSeed) const
{
    if (table.mode() != ModeId::Custom)
        return {};
    if (!m_names) {
        m_names.emplace();
        for (const CustomGame& game : customGames()) {
            if (const Result<Setup> setup = setupFrom(game.fields); setup && !game.problem)
                m_names->emplace(NameKey(TableId(*setup), chosenSeedOf(*setup)), game.name);
        }
    }
    const auto found = m_names->find({table, chosenSeed});
    return found == m_names->end() ? QString() : found->second;
}

void GameChoices::saveCustomGame(const QString& name, const SetupFields& fields)
{
    QString key = kCustomGamePrefix + QUuid::createUuid().toString(QUuid::Id128).left(8);
    for (const CustomGame& game : customGames()) {
        if (game.name == storableText(name))
            key = game.key;
    }
    SetupFields stored = asStored(fields);
    stored[kCustomNameKey] = storableText(name);
    m_preferences.setSection(key, stored);
}

void GameChoices::removeCustomGame(const QString& key)
{
    m_preferences.setSection(key, {});
}

SetupFields GameChoices::playablePart(ModeId id, const QString& section, QList<Error>& problems) const
{
    using namespace field;
    const SetupFields stored = m_preferences.section(section);
    SetupFields fields{{kMode, keyOf(id)}};

    for (const QLatin1StringView name : kStoredFields) {
        if (!stored.contains(name))
            continue;
        const QString lowerCase = stored[name].toLower();
        fields[name] = name == kShapes && !bundledShapeSetKeys().contains(lowerCase) ? stored[name] : lowerCase;
        if (const Result<Setup> setup = setupFrom(fields); !setup) {
            problems.append(m_preferences.errorAt(section, name, setup.error().cause));
            fields.remove(name);
        }
    }
    const Result<bool> noHold = SwitchPreference{{"", kNoHold.data()}, false}.parse(stored.value(kNoHold));
    if (!noHold && stored.contains(kNoHold))
        problems.append(m_preferences.errorAt(section, kNoHold, noHold.error().cause));
    if (mode(id).hasFreeParts && noHold && *noHold)
        fields[kNoHold] = QString();
    return fields;
}

void GameChoices::reportProblems()
{
    for (const ModeId id : kModeIds) {
        QList<Error> problems;
        SetupFields stored = m_preferences.section(sectionOf(id));
        playablePart(id, sectionOf(id), problems);
        // The notice quotes the value, which is then dropped so that it is told only once.
        for (const Error& problem : std::as_const(problems)) {
            m_notices.tell(problem.message() + u'\n' + tr("The usual value is used instead."));
            stored.remove(problem.setting);
        }
        m_preferences.setSection(sectionOf(id), stored);
    }
    // An unknown key is left in the file, because a later version may have written it.
    const QStringList known = QStringList{kCustomNameKey, field::kMode, field::kNoHold}
        + QStringList(kStoredFields.begin(), kStoredFields.end());
    for (const QString& section :
         m_preferences.sectionsStartingWith(u"mode_"_s) + m_preferences.sectionsStartingWith(kCustomGamePrefix)) {
        for (const QString& key : m_preferences.section(section).keys()) {
            if (const Result<qsizetype> word = parseWord(key, known, tr("a setting here")); !word)
                m_notices.tell(m_preferences.errorAt(section, key, word.error().cause).message());
        }
    }
    for (const CustomGame& game : customGames()) {
        if (game.problem)
            m_notices.tell(game.problem->message() + u'\n'
                           + tr("“%1” cannot be played until you edit it.").arg(game.name));
    }
}

Setup withPreferredKicks(Setup setup, const Preferences& preferences)
{
    if (ruleSet(setup.rules).offersKickSets)
        setup.kicks = preferences.get(pref::kKicks);
    return setup;
}

} // namespace stackwell
