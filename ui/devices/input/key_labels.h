#pragma once

#include "key_bindings.h"
#include "pad_bindings.h"

#include <QCoreApplication>
class QKeyEvent;

namespace stackwell {

class Preferences;

/// What is printed on the player's keys.
class KeyLabels {
    Q_DECLARE_TR_FUNCTIONS(KeyLabels)

public:
    explicit KeyLabels(const Preferences& preferences);
    /// Uses `bindings` instead of the player's usual ones.
    KeyLabels(const Preferences& preferences, const KeyBindings& bindings);

    QString of(const PhysicalKey& key) const;
    static QString of(PadButton button);
    /// Returns the labels of all keys bound to the command. A modifier that is bound on both sides is named once.
    QStringList of(Command command) const;
    /// Returns the label of the command's first key, or a dash if it has none.
    QString firstOf(Command command) const { return of(command).value(0, u"–"_s); }

    /// Where the platform cannot be asked for a label, remembers the one that came with this press.
    static void learn(const QKeyEvent& press, Preferences& preferences);

private:
    const Preferences& m_preferences;
    const KeyBindings& m_bindings;
};

} // namespace stackwell
