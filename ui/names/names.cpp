#include "names.h"

#include "bundled_shapes.h"
#include "command_table.h"
#include "mode_table.h"
#include "numbers.h"
#include "opponent.h"
#include "text_input.h"

namespace stackwell {

QString Names::of(ModeId id, const QString& givenName)
{
    return givenName.isEmpty() ? ModeTable::tr(ModeTable::of(id).name) : givenName;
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
    return CommandTable::nameOf(command);
}

QString Names::of(const Route& route)
{
    QStringList words;
    for (const Step step : route) {
        if (step == Step::SlideLeft || step == Step::SlideRight)
            words.append(step == Step::SlideLeft ? tr("Left to the wall") : tr("Right to the wall"));
        else
            words.append(of(commandFor(actionOf(step))));
    }
    return joined(words << of(Command::HardDrop));
}

QString Names::of(Side side)
{
    return side == Side::Left ? tr("Left player") : tr("Right player");
}

QString Names::of(const Player& player, WellIndex well, std::size_t wellCount)
{
    if (!player.name.empty())
        return toQString(player.name).simplified();
    if (player.kind == PlayerKind::Bot && kBotLevels.contains(player.botSpeed))
        return tr("Computer (%1)")
            .arg(joined({ofBot(player.botLevel),
                         tr("%1 pieces/s")
                             .arg(formatPerSecond(1, tempoAt(static_cast<float>(player.botSpeed)).timePerPiece))}));
    if (!player.isPerson())
        return !ofBot(player.botLevel).isEmpty() ? tr("Computer (%1)").arg(ofBot(player.botLevel)) : tr("Bot");
    return wellCount == kSides.size() ? of(sideOf(well)) : tr("Player %L1").arg(indexOf(well) + 1);
}

QString Names::shortlyOf(const Player& player, WellIndex well, std::size_t wellCount)
{
    const bool isOneOfManyBots = wellCount > kSides.size() && !player.isPerson() && player.name.empty();
    return isOneOfManyBots ? tr("Bot %L1").arg(indexOf(well)) : of(player, well, wellCount);
}

QString Names::ofPlace(int place)
{
    //: Where a player came in a round; 1 is the winner
    return tr("Place %L1").arg(place);
}

QString Names::timeToNextRound(std::chrono::seconds left)
{
    return tr("The next round starts in %L1 s, or when all are ready.").arg(left.count());
}

QString Names::of(Targeting targeting)
{
    //: Whom a player attacks: each rival in turn, the last attacker, the one with the highest stack, the one who has
    //: sent most
    return QStringList{tr("In turn"), tr("Payback"), tr("Highest stack"), tr("Strongest")}.at(
        static_cast<int>(targeting));
}

QString Names::of(AttackPreset preset)
{
    return QStringList{tr("Standard", "attack rules"), tr("Chain", "attack rules"), tr("Surge", "attack rules")}.value(
        static_cast<int>(preset));
}

QString Names::descriptionOf(AttackPreset preset)
{
    return QStringList{
        tr("Standard: a combo adds rows to an attack, and a back-to-back adds one."),
        tr("Chain: a combo multiplies an attack, and a back-to-back adds more the longer it runs. Close to TETR.IO's "
           "older league."),
        tr("Surge: a combo multiplies an attack, every shape can spin, and a long back-to-back is sent all at once "
           "when it ends. Close to TETR.IO's current league."),
    }
        .value(static_cast<int>(preset));
}

QStringList Names::optionsOf(const VersusRules& rules)
{
    QStringList options;
    if (rules.attack != AttackPreset::Standard)
        options.append(of(rules.attack));
    if (rules.messinessPercent > 0)
        options.append(tr("Messy garbage"));
    if (rules.speedUpPeriod)
        options.append(tr("Rising speed"));
    if (!rules.handicapsPercent.empty())
        options.append(tr("Handicap"));
    return options;
}

QString Names::unverifiedWarning(const QStringList& players)
{
    return tr("Unverified: the well of %1 does not add up to the file's own totals, so it may not show the game that "
              "was played.")
        .arg(QLocale().createSeparatedList(players));
}

QString Names::ofBot(int level)
{
    return QStringList{tr("Newcomer"), tr("Beginner"), tr("Casual"),  tr("Regular"), tr("Skilled"),
                       tr("Expert"),   tr("Master"),   tr("Machine"), tr("Adaptive")}
        .value(level - 1);
}

QString Names::of(const NamedShapeSet& named)
{
    return named.isBundled ? bundledSet(named.key) : toQString(named.set.name);
}

QString Names::of(const TableOptions& options, const QString& ownShapesName, const QString& givenName)
{
    return joined(QStringList(of(options.mode, givenName)) + optionsOf(options, ownShapesName));
}

QString Names::of(const Setup& setup, const QString& givenName)
{
    return joined(QStringList(of(setup.mode, givenName)) + optionsOf(setup));
}

QStringList Names::optionsOf(const Setup& setup)
{
    return optionsOf(TableOptions::of(setup), toQString(setup.shapes.name)) + optionsOf(setup.versus);
}

QStringList Names::optionsOf(const TableOptions& options, const QString& ownShapesName)
{
    QStringList parts;
    if (options.rules)
        parts.append(of(*options.rules));
    if (const Mode& played = mode(options.mode); options.goal || !played.usualGoals.empty())
        parts.append(goal(played.goalKind, options.goal.value_or(played.goal.value_or(0))));
    if (options.level)
        parts.append(tr("Level %L1").arg(*options.level));
    if (!options.shapes.isEmpty())
        parts.append(bundledShapeSetKeys().contains(options.shapes) ? bundledSet(options.shapes) : ownShapesName);
    if (options.size)
        parts.append(u"%1×%2"_s.arg(options.size->width).arg(options.size->height));
    if (options.fallInterval && *options.fallInterval > 0s && *options.fallInterval % 1s == 0s)
        parts.append(tr("%L1 s a row").arg(*options.fallInterval / 1s));
    else if (options.fallInterval)
        parts.append(tr("%L1 ms a row").arg(wholeMilliseconds(*options.fallInterval)));
    if (options.randomizer)
        parts.append(of(*options.randomizer));
    if (options.forbidsHold)
        parts.append(tr("No hold"));
    return parts;
}

QString Names::joined(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(u" · ");
}

QString Names::descriptionOf(ModeId id)
{
    return ModeTable::tr(ModeTable::of(id).description);
}

QString Names::descriptionOf(const NamedShapeSet& named)
{
    const QStringList bundled{tr("The usual seven pieces, of four squares each"), tr("Three easy pieces to begin with"),
                              tr("Pieces of five squares: much harder"), tr("Small and large pieces together")};
    return bundled.value(named.isBundled ? bundledShapeSetKeys().indexOf(named.key) : -1,
                         tr("Your own set of %Ln piece(s)", nullptr, static_cast<int>(named.set.shapes.size())));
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
