#pragma once

#include "command.h"
#include "exercise_activity.h"
#include "lettering.h"
#include "plate.h"

class QBoxLayout;
class QVBoxLayout;

namespace stackwell {

class Caption;

class GameButton;
class StarRow;

/// The card beside the well: what to do, how it went, and the buttons. They never take the keyboard from the game.
class ExerciseCard : public Plate {
    Q_OBJECT

public:
    ExerciseCard(ExerciseActivity& activity, const Preferences& preferences, QWidget* parent = nullptr);

signals:
    void commandChosen(stackwell::Command command);

protected:
    void changeEvent(QEvent* event) override;

private:
    Caption* addText(TextStyle style, QPalette::ColorRole color);
    GameButton* addButton(QBoxLayout* row, Command command);
    void refresh();
    void refreshButtons();
    QString adviceText() const;
    QString goalText() const;

    ExerciseActivity& m_activity;
    const Preferences& m_preferences;
    QVBoxLayout* m_column;
    Caption* m_course;
    Caption* m_title;
    Caption* m_text;
    Caption* m_goal;
    Caption* m_feedback;
    Caption* m_advice;
    StarRow* m_stars;
    Caption* m_standing = nullptr;
    GameButton* m_proceed;
    GameButton* m_play = nullptr;
    GameButton* m_hint = nullptr;
    GameButton* m_retry = nullptr;
    GameButton* m_back = nullptr;
    GameButton* m_skip = nullptr;
    QStringList m_announced;
};

} // namespace stackwell
