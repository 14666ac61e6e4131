#include "options_bar.h"

#include "bundled_shapes.h"
#include "chooser.h"
#include "game_choices.h"
#include "names.h"
#include "numbers.h"
#include "shape_library.h"
#include "shapes_line.h"

#include <QHBoxLayout>
#include <QVBoxLayout>

#include <utility>

namespace stackwell {

namespace {

/// A rule set with more start levels than this offers every hundredth.
constexpr int kMostLevelsListed = 30;

} // namespace

OptionsBar::OptionsBar(GameChoices& choices, const ShapeLibrary& shapes, QWidget* parent)
    : QWidget(parent)
    , m_choices(choices)
    , m_shapes(shapes)
    , m_level(new Chooser)
    , m_goal(new Chooser)
    , m_attack(new Chooser)
    , m_shapeSet(new Chooser)
    , m_shapesLine(new ShapesLine)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    column->addWidget(m_shapesLine);
    connect(m_shapeSet, &Chooser::highlighted, this, &OptionsBar::showShapes);
    connect(m_shapeSet, &Chooser::currentIndexChanged, this, &OptionsBar::showShapes);
    for (const auto& [chooser, name] : {std::pair(m_level, field::kLevel), std::pair(m_goal, field::kGoal),
                                        std::pair(m_attack, field::kAttack), std::pair(m_shapeSet, field::kShapes)}) {
        row->addWidget(chooser);
        connect(chooser, &Chooser::activated, this,
                [this, chooser = chooser, name = name] { choose(name, chooser->currentData().toString()); });
    }
    row->addStretch();
}

void OptionsBar::showOptionsOf(std::optional<ModeId> id)
{
    if (!id) {
        for (Chooser* chooser : {m_level, m_goal, m_attack, m_shapeSet})
            chooser->hide();
        m_shapesLine->setShapes({});
        return;
    }
    m_mode = *id;
    const Setup usual = defaultSetup(m_mode, {});
    const Mode& played = mode(m_mode);

    QList<std::pair<QString, QString>> options;
    const Range levels = usual.startLevels();
    for (int level = levels.min; level <= levels.max; level += levels.max > kMostLevelsListed ? kLevelsPerSection : 1)
        options.append({formatCount(level), QString::number(level)});
    m_level->setLabel(played.leveling == Leveling::Rises ? tr("Start level") : tr("Level"));
    fill(*m_level, field::kLevel, QString::number(usual.level), std::exchange(options, {}));

    for (const int goal : played.usualGoals)
        options.append({Names::goal(played.goalKind, goal), QString::number(goal)});
    m_goal->setLabel(tr("Goal"));
    fill(*m_goal, field::kGoal, QString::number(usual.goal.value_or(0)), std::exchange(options, {}));

    if (m_mode == ModeId::Practice) {
        for (const AttackPreset preset : kAttackPresets)
            options.append({Names::of(preset), attackPresetKeys().value(static_cast<int>(preset))});
    }
    m_attack->setLabel(tr("Attack"));
    fill(*m_attack, field::kAttack, attackPresetKeys().constFirst(), std::exchange(options, {}));

    if (!ruleSet(usual.rules).standardGameOnly) {
        for (const NamedShapeSet& named : m_shapes.sets())
            options.append({Names::of(named), named.key});
    }
    m_shapeSet->setLabel(tr("Shapes"));
    fill(*m_shapeSet, field::kShapes, bundledShapeSetKeys().constFirst(), options);
    showShapes(m_shapeSet->currentIndex());
}

void OptionsBar::hideAllButShapes()
{
    m_level->hide();
    m_goal->hide();
    m_attack->hide();
}

/// Each option is a text and the field's value.
void OptionsBar::fill(Chooser& chooser, QLatin1StringView name, const QString& usual,
                      const QList<std::pair<QString, QString>>& options)
{
    chooser.clear();
    for (const auto& [text, value] : options)
        chooser.addItem(text, value);
    // A value that was typed into the preferences may be none of the usual ones.
    const QString chosen = m_choices.fieldsFor(m_mode).value(name, usual);
    if (chooser.findData(chosen) < 0)
        chooser.addItem(chosen, chosen);
    chooser.setCurrentIndex(chooser.findData(chosen));
    chooser.setVisible(options.size() > 1);
    chooser.updateGeometry();
}

QWidgetList OptionsBar::choosers() const
{
    return {m_level, m_goal, m_attack, m_shapeSet};
}

void OptionsBar::showShapes(int index)
{
    const QString key = m_shapeSet->itemData(index).toString();
    const std::optional<ShapeSet> set = m_shapes.find(key);
    m_shapesLine->setShapes(set ? std::optional(NamedShapeSet{key, *set, bundledShapeSetKeys().contains(key)})
                                : std::nullopt);
}

void OptionsBar::choose(QLatin1StringView name, const QString& value)
{
    SetupFields fields = m_choices.fieldsFor(m_mode);
    fields[name] = value;
    m_choices.remember(m_mode, fields);
    emit changed();
}

} // namespace stackwell
