#include "table_id.h"

#include "bundled_shapes.h"
#include "setup_format.h"
#include "shape_set_format.h"

#include <QStringList>

#include <array>
#include <chrono>
#include <tuple>

namespace stackwell {

namespace {

/// In the order in which they appear in an id.
constexpr std::array kRankingFields{field::kRules, field::kGoal,   field::kLevel,      field::kShapes,
                                    field::kSize,  field::kFallMs, field::kRandomizer, field::kNoHold};

template<typename T>
std::optional<T> ifOtherThan(const T& usual, const T& value)
{
    return value == usual ? std::nullopt : std::optional(value);
}

template<typename Enum>
std::optional<Enum> enumeratorNamed(const QString& word, const QStringList& words)
{
    return words.contains(word) ? std::optional(static_cast<Enum>(words.indexOf(word))) : std::nullopt;
}

void readOption(QLatin1StringView name, const QString& value, TableOptions& options)
{
    if (name == field::kRules)
        options.rules = enumeratorNamed<RuleSetId>(value, ruleSetKeys());
    else if (name == field::kGoal)
        options.goal = value.toInt();
    else if (name == field::kLevel)
        options.level = value.toInt();
    else if (name == field::kShapes)
        options.shapes = value;
    else if (name == field::kSize)
        options.size = BoardSize{value.section(u'x', 0, 0).toInt(), value.section(u'x', 1).toInt()};
    else if (name == field::kFallMs)
        options.fallInterval = std::chrono::milliseconds(value.toInt());
    else if (name == field::kRandomizer)
        options.randomizer = enumeratorNamed<RandomizerKind>(value, randomizerKeys());
    else if (name == field::kNoHold)
        options.forbidsHold = true;
}

} // namespace

TableOptions TableOptions::of(const Setup& setup)
{
    const Setup usual = defaultSetup(setup.mode, {}, setup.rules);
    const std::optional<QString> bundled = bundledKeyOf(setup.shapes);
    return {
        .mode = setup.mode,
        .rules = ifOtherThan(stackwell::mode(setup.mode).rules, setup.rules),
        .goal = setup.goal == usual.goal ? std::nullopt : setup.goal,
        .level = ifOtherThan(usual.level, setup.level),
        .shapes = bundled == bundledShapeSetKeys().first() ? QString() : bundled.value_or(fingerprint(setup.shapes)),
        .size = ifOtherThan(usual.size, setup.size),
        .fallInterval = setup.fallInterval,
        .randomizer = ifOtherThan(usual.randomizer, setup.randomizer),
        .forbidsHold = usual.hold && !setup.hold,
    };
}

TableId::TableId(const Setup& setup)
    : m_options(TableOptions::of(setup))
    , m_text(keyOf(setup.mode))
{
    SetupFields fields = fieldsOf(setup);
    if (!m_options.shapes.isEmpty())
        fields[field::kShapes] = m_options.shapes;
    for (const QLatin1StringView name : kRankingFields) {
        if (fields.contains(name))
            m_text += u'_' + QString(name) + (fields[name].isEmpty() ? QString() : u'-' + fields[name]);
    }
}

std::optional<TableId> TableId::parse(const QString& text)
{
    const QStringList parts = text.split(u'_');
    const std::optional<ModeId> played = enumeratorNamed<ModeId>(parts.first(), modeKeys());
    if (!played)
        return std::nullopt;
    TableId id;
    id.m_options.mode = *played;
    id.m_text = text;
    for (const QString& part : parts.sliced(1)) {
        for (const QLatin1StringView name : kRankingFields) {
            if (part.startsWith(name))
                readOption(name, part.mid(name.size() + 1), id.m_options);
        }
    }
    return id;
}

/// By mode, then shorter ids first, which puts level 2 before level 10.
bool TableId::operator<(const TableId& other) const
{
    return std::tuple(mode(), m_text.size(), m_text) < std::tuple(other.mode(), other.m_text.size(), other.m_text);
}

} // namespace stackwell
