#pragma once

#include "command.h"
#include "recording.h"
#include "shape_library.h"
#include "side.h"
#include "table_id.h"
#include "targeting.h"

#include <QCoreApplication>
#include <QString>
#include <QStringList>

#include <vector>

namespace stackwell {

/// What things are called on screen, in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    /// Here and below, `givenName` is one that the player gave to a custom game. It takes the place of the mode's.
    static QString of(ModeId id, const QString& givenName = {});
    static QString of(RuleSetId id);
    static QString of(RandomizerKind kind);
    static QString of(Command command);
    static QString of(Side side);
    /// The presses, one after the other.
    static QString of(const Route& route);
    static QString of(AttackPreset preset);
    static QString of(Targeting targeting);
    static QString ofBot(int level);
    /// In a round, counted from 1.
    static QString ofPlace(int place);
    static QString timeToNextRound(std::chrono::seconds left);
    /// Short, for one of several wells.
    static QString shortlyOf(const Player& player, WellIndex well, std::size_t wellCount);
    /// A player without a name is called after the well's place among that many.
    static QString of(const Player& player, WellIndex well, std::size_t wellCount);
    static QString of(const NamedShapeSet& named);
    /// The mode and its options. `ownShapesName` names a set that is not bundled.
    static QString of(const TableOptions& options, const QString& ownShapesName, const QString& givenName = {});
    static QString of(const Setup& setup, const QString& givenName = {});
    /// Each option that tells this game from others of its mode, such as "Level 5".
    static QStringList optionsOf(const Setup& setup);
    /// Those that differ from the usual.
    static QStringList optionsOf(const VersusRules& rules);
    /// For imported wells of these players that do not match their file's totals.
    static QString unverifiedWarning(const QStringList& players);
    static QString joined(QStringList parts);

    static QString descriptionOf(ModeId id);
    static QString descriptionOf(AttackPreset preset);
    static QString descriptionOf(const NamedShapeSet& named);
    static QString goal(GoalKind kind, int amount);
    /// "Single" to "Sextuple".
    static QString clear(int rows);

private:
    static QStringList optionsOf(const TableOptions& options, const QString& ownShapesName);
    static QString bundledSet(const QString& key);
};

} // namespace stackwell
