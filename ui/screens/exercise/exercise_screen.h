#pragma once

#include "exercise_activity.h"
#include "screen.h"

namespace stackwell {

class EffectLayer;
class ExerciseCard;
class GameView;

/// A lesson, a puzzle, an opener or a drill: the well, and a card that says what to do.
class ExerciseScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = ExerciseActivity;

    ExerciseScreen(ExerciseActivity& activity, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void connectInput();
    void answerCommands();
    void arrange();
    void refresh();

    ExerciseActivity& m_activity;
    GameView* m_view;
    GameView* m_example;
    ExerciseCard* m_card;
    EffectLayer* m_effects;
    ExerciseActivity::Stage m_stage = ExerciseActivity::Stage::Preparing;
    Duration m_stageBegan{};
};

} // namespace stackwell
