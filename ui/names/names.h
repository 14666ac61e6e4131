#pragma once

#include "key_bindings.h"
#include "recording.h"
#include "setup.h"
#include "shape_library.h"
#include "table_id.h"

#include <QCoreApplication>

namespace stackwell {

/// What things are called on screen, in the player's language.
class Names {
    Q_DECLARE_TR_FUNCTIONS(Names)

public:
    static QString of(ModeId id);
    /// Here and below, a name that the player gave to a custom game stands for its mode.
    static QString of(ModeId id, const QString& givenName);
    static QString of(RuleSetId id);
    static QString of(RandomizerKind kind);
    static QString of(Command command);
    static QString of(PlayerIndex player);
    static QString ofBot(int level);
    static QString of(const NamedShapeSet& named);
    /// `ownShapesName` names a set that is not bundled.
    static QString of(const TableId& table, const QString& ownShapesName, const QString& givenName = {});
    static QString of(const Setup& setup, const QString& givenName = {});

    static QString descriptionOf(ModeId id);
    static QString goal(GoalKind kind, int amount);
    /// "Single" to "Sextuple".
    static QString clear(int rows);

private:
    static QString bundledSet(const QString& key);
};

} // namespace stackwell
