#pragma once

#include "finesse.h"
#include "tally.h"

#include <QObject>

namespace stackwell {

class GameModel;
class UndoHistory;

/// Takes back each piece that was placed with too many presses, and only that piece.
class FaultTakeBack : public QObject {
    Q_OBJECT

public:
    FaultTakeBack(GameModel& model, UndoHistory& history, QObject* parent = nullptr);

    void setOn(bool isOn) { m_isOn = isOn; }

    /// How many pieces it has taken back.
    int count() const { return m_count; }

signals:
    /// `route` has the fewest presses for the place that the piece went to.
    void tookBack(const stackwell::Lock& lock, const stackwell::Route& route);

private:
    void takeBack();

    GameModel& m_model;
    UndoHistory& m_history;
    bool m_isOn = false;
    int m_count = 0;
    std::optional<Lock> m_fault;
};

} // namespace stackwell
