#pragma once

#include "command.h"
#include "overlay.h"

namespace stackwell {

class GameChoices;
class GameActivity;

class PauseOverlay : public Overlay {
    Q_OBJECT

public:
    PauseOverlay(const GameActivity& activity, const GameChoices& choices, QWidget* parent);

signals:
    void commandChosen(stackwell::Command command);
};

} // namespace stackwell
