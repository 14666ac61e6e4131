#pragma once

#include "game_screen.h"
#include "practice_activity.h"

namespace stackwell {

class BoardBrush;
class KeyBrush;

/// Practice: the well with a brush, and the tools under it.
class PracticeScreen : public GameScreen {
    Q_OBJECT

public:
    using ShownActivity = PracticeActivity;

    PracticeScreen(PracticeActivity& practice, Navigator& navigator);

private:
    void answerTools();
    /// Whether the device in use has a half turn.
    HalfTurns playersHalfTurns() const;
    void editPieces();
    void setUpDrill();
    void tell(Hints::News news) const;

    PracticeActivity& m_practice;
    BoardBrush* m_brush;
    KeyBrush* m_keyBrush;
};

} // namespace stackwell
