#include "fault_take_back.h"

#include "game_model.h"
#include "undo_history.h"

namespace stackwell {

FaultTakeBack::FaultTakeBack(GameModel& model, UndoHistory& history, QObject* parent)
    : QObject(parent)
    , m_model(model)
    , m_history(history)
{
    connect(&model, &GameModel::pieceLocked, this,
            [this](const Lock& lock) { m_fault = m_isOn && lock.isFinesseFault ? std::optional(lock) : std::nullopt; });
    // Not sooner, because the other slots must find the game as the lock has left it.
    connect(&model, &GameModel::stepped, this, &FaultTakeBack::takeBack);
}

void FaultTakeBack::takeBack()
{
    const std::optional<Lock> fault = std::exchange(m_fault, {});
    if (!fault || !m_history.canUndo())
        return;
    m_history.undo();
    ++m_count;
    const Game& game = m_model.game();
    emit tookBack(*fault,
                  bestRoute(game.field().board(), game.rulebook(), {fault->piece, fault->spin}).value_or(Route()));
}

} // namespace stackwell
