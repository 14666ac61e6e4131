#pragma once

#include "profile.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace stackwell {

/// Puts a game together from its parts, and keeps such games under a name.
class CustomGameDialog : public QDialog {
    Q_OBJECT

public:
    /// Starts from the saved game of that name, or else from the last custom game.
    CustomGameDialog(Profile& profile, const QString& name, QWidget* parent = nullptr);

    Result<Setup> setup() const;
    void accept() override;

private:
    QLayout* createForm();
    QWidget* createButtons();
    RuleSetId rules() const;
    SetupFields fields() const;
    void load(const SetupFields& fields);
    void followRules();
    void check();
    QString savedKey() const;

    Profile& m_profile;
    QLineEdit* m_name;
    QComboBox* m_rules;
    QComboBox* m_shapes;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_level;
    QSpinBox* m_fallMs;
    QSpinBox* m_goal;
    QComboBox* m_randomizer;
    QCheckBox* m_hold;
    QLineEdit* m_seed;
    QLabel* m_problem;
    QPushButton* m_play = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_delete = nullptr;
};

} // namespace stackwell
