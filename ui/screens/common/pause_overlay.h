#pragma once

#include "overlay.h"

namespace stackwell {

class GameChoices;
class GameModel;

class PauseOverlay : public Overlay {
    Q_OBJECT

public:
    PauseOverlay(const GameModel& model, const GameChoices& choices, QWidget* parent);

signals:
    void resumeChosen();
    void restartChosen();
    void endChosen();
    void homeChosen();
};

} // namespace stackwell
