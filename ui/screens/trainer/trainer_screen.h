#pragma once

#include "finesse_trainer.h"
#include "game_model.h"
#include "key_bindings.h"
#include "key_list.h"
#include "play_style.h"

#include <QWidget>

class QFocusEvent;
class QResizeEvent;

namespace stackwell {

class BoardView;
class Caption;
class Preferences;

/// Finesse drills: a target in a small well, and after a fault the best keys.
class TrainerScreen : public QWidget {
    Q_OBJECT

public:
    TrainerScreen(const PlayStyle& playStyle, Preferences& preferences, QWidget* parent = nullptr);
    ~TrainerScreen() override;

    void start(Setup practice);
    /// Stops, and remembers what was missed.
    void leave();
    const GameModel& model() const { return m_model; }
    void rememberMisses();
    const FinesseTrainer& trainer() const { return m_trainer; }

signals:
    void homeChosen();
    /// For those that are the window's business.
    void commandPressed(stackwell::Command command);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    QString missesSection() const;
    QList<KeyList::Hint> hintsFor(const Route& route) const;
    void spaceOut();
    void refresh();

    const PlayStyle& m_playStyle;
    Preferences& m_preferences;
    GameModel m_model;
    FinesseTrainer m_trainer;
    QString m_shapesId;
    BoardView* m_board;
    Caption* m_tally;
    Caption* m_verdict;
    Caption* m_advice;
    KeyList* m_route;
};

} // namespace stackwell
