#pragma once

#include "drill_setup.h"
#include "pack_format.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace stackwell {

struct Profile;

/// Asks how to drill a position of Practice. With a goal, it can also save or copy the position as a pack.
class DrillDialog : public QDialog {
    Q_OBJECT

public:
    DrillDialog(Game game, Profile& profile, QWidget* parent = nullptr);

    /// Its set-up has no exercise goal if the player has chosen none.
    Lesson drill() const;

private:
    void addGarbageRows(QFormLayout& form);
    void addGoalRows(QFormLayout& form);
    void addButtons(QFormLayout& form);
    DrillChoices choices() const;
    void followChoices();
    QString packText() const;
    void save();

    Game m_game;
    Profile& m_profile;
    QComboBox* m_start;
    QCheckBox* m_keepsQueue;
    QSpinBox* m_cheese;
    QSpinBox* m_timed;
    QSpinBox* m_backfire;
    QComboBox* m_deed;
    QSpinBox* m_count;
    QSpinBox* m_pieces;
    QCheckBox* m_takesBack;
    QLineEdit* m_name;
    QLabel* m_note;
    QList<QPushButton*> m_packButtons;
};

} // namespace stackwell
