#include "names.h"

#include "bundled_shapes.h"
#include "text_input.h"

namespace stackwell {

QString Names::of(ModeId id)
{
    switch (id) {
    case ModeId::Marathon:
        return tr("Marathon");
    case ModeId::Endless:
        return tr("Endless");
    case ModeId::Zen:
        return tr("Zen");
    case ModeId::Sprint:
        return tr("Sprint");
    case ModeId::Ultra:
        return tr("Ultra");
    case ModeId::Dig:
        return tr("Dig");
    case ModeId::Classic:
        return tr("Classic");
    case ModeId::Retro:
        return tr("Retro");
    case ModeId::Arcade:
        return tr("Arcade");
    case ModeId::Custom:
        return tr("Custom");
    case ModeId::Practice:
        return tr("Practice");
    case ModeId::Versus:
        return tr("Versus");
    }
    return {};
}

QString Names::of(RuleSetId id)
{
    switch (id) {
    case RuleSetId::Modern:
        return tr("Modern");
    case RuleSetId::Classic:
        return of(ModeId::Classic);
    case RuleSetId::Retro:
        return of(ModeId::Retro);
    case RuleSetId::Arcade:
        return of(ModeId::Arcade);
    }
    return {};
}

QString Names::of(RandomizerKind kind)
{
    switch (kind) {
    case RandomizerKind::Bag:
        return tr("Shuffled bag");
    case RandomizerKind::Uniform:
        return tr("Pure chance");
    case RandomizerKind::History:
        return tr("Few repeats");
    case RandomizerKind::Retro:
        return tr("Retro console");
    }
    return {};
}

QString Names::of(Command command)
{
    switch (command) {
    case Command::Left:
        return tr("Move left");
    case Command::Right:
        return tr("Move right");
    case Command::SoftDrop:
        return tr("Soft drop");
    case Command::HardDrop:
        return tr("Hard drop");
    case Command::Clockwise:
        return tr("Turn clockwise");
    case Command::CounterClockwise:
        return tr("Turn counter-clockwise");
    case Command::HalfTurn:
        return tr("Half turn");
    case Command::Hold:
        return tr("Hold");
    case Command::Pause:
        return tr("Pause");
    case Command::Restart:
        return tr("Restart");
    case Command::FullScreen:
        return tr("Full screen");
    case Command::HowToPlay:
        return tr("How to play");
    case Command::Undo:
        return tr("Undo");
    case Command::Redo:
        return tr("Redo");
    case Command::Hint:
        return tr("Hint");
    case Command::PerfectClear:
        return tr("Find a perfect clear");
    }
    return {};
}

QString Names::of(PlayerIndex player)
{
    return player == PlayerIndex::First ? tr("Left player") : tr("Right player");
}

QString Names::ofBot(int level)
{
    return QStringList{tr("Newcomer"), tr("Beginner"), tr("Casual"), tr("Regular"),
                       tr("Skilled"),  tr("Expert"),   tr("Master"), tr("Machine")}
        .value(level - 1);
}

QString Names::of(const NamedShapeSet& named)
{
    return named.isBundled ? bundledSet(named.key) : toQString(named.set.name);
}

QString Names::of(ModeId id, const QString& givenName)
{
    return givenName.isEmpty() ? of(id) : givenName;
}

QString Names::of(const TableId& table, const QString& ownShapesName, const QString& givenName)
{
    using namespace field;
    const SetupFields fields = table.fields();
    QStringList parts{of(table.mode(), givenName)};
    if (const qsizetype rules = ruleSetKeys().indexOf(fields.value(kRules)); rules >= 0)
        parts.append(of(static_cast<RuleSetId>(rules)));
    const Mode& played = mode(table.mode());
    if (fields.contains(kGoal) || !played.usualGoals.empty())
        parts.append(goal(played.goalKind, fields.contains(kGoal) ? fields[kGoal].toInt() : played.goal.value_or(0)));
    if (fields.contains(kLevel))
        parts.append(tr("Level %L1").arg(fields[kLevel].toInt()));
    if (fields.contains(kShapes))
        parts.append(bundledShapeSetKeys().contains(fields[kShapes]) ? bundledSet(fields[kShapes]) : ownShapesName);
    if (fields.contains(kSize))
        parts.append(fields.value(kSize).replace(u'x', u'×'));
    if (fields.contains(kFallMs))
        parts.append(tr("%L1 ms a row").arg(fields[kFallMs].toInt()));
    if (const qsizetype kind = randomizerKeys().indexOf(fields.value(kRandomizer)); kind >= 0)
        parts.append(of(static_cast<RandomizerKind>(kind)));
    if (fields.contains(kNoHold))
        parts.append(tr("No hold"));
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString Names::of(const Setup& setup, const QString& givenName)
{
    return of(TableId(setup), toQString(setup.shapes.name), givenName);
}

QString Names::descriptionOf(ModeId id)
{
    switch (id) {
    case ModeId::Marathon:
        return tr("Clear 150 lines as the pace rises");
    case ModeId::Endless:
        return tr("Last as long as you can");
    case ModeId::Zen:
        return tr("No hurry, and no way to lose");
    case ModeId::Sprint:
        return tr("Clear the lines in record time");
    case ModeId::Ultra:
        return tr("Score all you can in two minutes");
    case ModeId::Dig:
        return tr("Dig down through the rubble");
    case ModeId::Classic:
        return tr("The plain game, nothing forgiven");
    case ModeId::Retro:
        return tr("The 8-bit rules, to the frame");
    case ModeId::Arcade:
        return tr("Earn a grade at brutal speeds");
    case ModeId::Custom:
        return tr("Choose rules, board and shapes");
    case ModeId::Practice:
        return tr("Undo, paint and try things out");
    case ModeId::Versus:
        return tr("Bury the computer, or a friend");
    }
    return {};
}

QString Names::goal(GoalKind kind, int amount)
{
    return kind == GoalKind::Lines ? tr("%Ln line(s)", nullptr, amount) : tr("%Ln row(s)", nullptr, amount);
}

QString Names::clear(int rows)
{
    const QStringList names{tr("Single"), tr("Double"), tr("Triple"), tr("Quad"), tr("Quintuple"), tr("Sextuple")};
    return names.value(rows - 1, goal(GoalKind::Lines, rows));
}

QString Names::bundledSet(const QString& key)
{
    const QStringList names{tr("Tetrominoes"), tr("Starter"), tr("Pentominoes"), tr("All shapes")};
    return names.value(bundledShapeSetKeys().indexOf(key));
}

} // namespace stackwell
