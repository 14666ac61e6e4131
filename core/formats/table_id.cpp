#include "table_id.h"

#include "bundled_shapes.h"
#include "shape_set_format.h"

#include <algorithm>
#include <array>

namespace stackwell {
namespace {

/// In the order in which they appear in an id. Kicks and handling are the player's taste, and split no table.
constexpr std::array kRankingFields{field::kRules, field::kGoal,   field::kLevel,      field::kShapes,
                                    field::kSize,  field::kFallMs, field::kRandomizer, field::kNoHold};

} // namespace

TableId::TableId(const Setup& setup)
    : m_mode(setup.mode)
    , m_text(keyOf(setup.mode))
{
    SetupFields fields = fieldsOf(setup);
    const std::optional<QString> bundled = bundledKeyOf(setup.shapes);
    if (bundled != bundledShapeSetKeys().first())
        fields[field::kShapes] = bundled.value_or(fingerprint(setup.shapes));
    for (const QLatin1StringView name : kRankingFields) {
        if (fields.contains(name))
            m_text += u'_' + QString(name) + (fields[name].isEmpty() ? QString() : u'-' + fields[name]);
    }
}

std::optional<TableId> TableId::parse(const QString& text)
{
    const qsizetype index = modeKeys().indexOf(text.section(u'_', 0, 0));
    if (index < 0)
        return std::nullopt;
    TableId id;
    id.m_mode = static_cast<ModeId>(index);
    id.m_text = text;
    return id;
}

SetupFields TableId::fields() const
{
    SetupFields fields;
    for (const QString& part : m_text.split(u'_').mid(1)) {
        for (const QLatin1StringView name : kRankingFields) {
            if (part.startsWith(name))
                fields[name] = part.mid(name.size() + 1);
        }
    }
    return fields;
}

/// By mode, then shorter ids first, which puts level 2 before level 10.
bool TableId::operator<(const TableId& other) const
{
    return std::tuple(m_mode, m_text.size(), m_text) < std::tuple(other.m_mode, other.m_text.size(), other.m_text);
}

} // namespace stackwell
