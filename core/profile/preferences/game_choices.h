#pragma once

#include "notices.h"
#include "preferences.h"
#include "shape_library.h"
#include "table_id.h"

#include <QObject>

#include <map>
#include <optional>

namespace stackwell {

/// A custom game that the player has saved under a name.
struct CustomGame {
    QString key; ///< Its section in the preferences.
    QString name;
    SetupFields fields; ///< Those that can be played.
    Failure problem{};  ///< Why the game cannot be played as it is stored.
};

/// What the player last chose for each mode, and their custom games.
class GameChoices : public QObject {
    Q_OBJECT

public:
    /// Tells the player of stored values that cannot be played.
    GameChoices(Preferences& preferences, ShapeLibrary& shapes, Notices& notices);

    /// Always a game that can be played: a remembered value that no longer fits is left out.
    SetupFields fieldsFor(ModeId id) const;
    void remember(ModeId id, const SetupFields& fields);
    void rememberVersusRules(const VersusRules& rules);

    /// The set-up gets the player's kicks. The `shapes` field is a key of the library.
    Result<Setup> setupFrom(const SetupFields& fields) const;
    Setup setupFor(ModeId id) const { return *setupFrom(fieldsFor(id)); }

    /// Sorted by name.
    QList<CustomGame> customGames() const;
    /// The name of the custom game that has this set-up, or an empty string.
    QString nameOf(const Setup& setup) const;
    QString nameOf(const TableId& table, std::optional<Seed> chosenSeed = std::nullopt) const;

    /// Replaces any custom game that has the same name.
    void saveCustomGame(const QString& name, const SetupFields& fields);
    void removeCustomGame(const QString& key);

private:
    using NameKey = std::pair<TableId, std::optional<Seed>>;

    /// Each problem's `setting` names its field.
    SetupFields playablePart(ModeId id, const QString& section, QList<Error>& problems) const;
    void reportProblems();

    Preferences& m_preferences;
    ShapeLibrary& m_shapes;
    Notices& m_notices;

    /// Lists ask for a name in every row, so the custom games are parsed once, until one of them may have changed.
    mutable std::optional<std::map<NameKey, QString>> m_names;
};

/// Gives the set-up the player's kicks, if its rules have a choice.
Setup withPreferredKicks(Setup setup, const Preferences& preferences);

} // namespace stackwell
