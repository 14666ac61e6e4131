#pragma once

#include "key_list.h"
#include "screen.h"
#include "trainer_activity.h"

class QFocusEvent;
class QResizeEvent;

namespace stackwell {

class BoardView;
class Caption;

/// Finesse drills: a target in a small well, and after a fault the best keys.
class TrainerScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = TrainerActivity;

    TrainerScreen(TrainerActivity& activity, Navigator& navigator);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QList<KeyList::Hint> hintsFor(const Route& route) const;
    void spaceOut();
    void refresh();

    GameModel& m_model;
    const FinesseTrainer& m_trainer;
    BoardView* m_board;
    Caption* m_tally;
    Caption* m_verdict;
    Caption* m_advice;
    KeyList* m_route;
};

} // namespace stackwell
