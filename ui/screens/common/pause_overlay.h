#pragma once

#include "command.h"
#include "overlay.h"

namespace stackwell {

class GameChoices;
class GameModel;

class PauseOverlay : public Overlay {
    Q_OBJECT

public:
    PauseOverlay(const GameModel& model, const GameChoices& choices, QWidget* parent);

signals:
    void commandChosen(stackwell::Command command);
};

} // namespace stackwell
