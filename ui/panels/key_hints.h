#pragma once

#include "game_model.h"
#include "key_bindings.h"

#include <QWidget>

namespace stackwell {

class Preferences;

/// Lists the keys that this game takes, as they are really bound.
class KeyHints : public QWidget {
    Q_OBJECT

public:
    struct Hint {
        QStringList keys;
        QString meaning;
    };

    KeyHints(const GameModel& model, const Preferences& preferences, QWidget* parent = nullptr);

    const QList<Hint>& hints() const { return m_hints; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    const GameModel& m_model;
    const Preferences& m_preferences;
    QList<Hint> m_hints;
};

} // namespace stackwell
