#pragma once

#include "background_job.h"
#include "placements.h"

#include <QObject>

#include <cstdint>
#include <vector>

namespace stackwell {

class GameModel;

/// The engine's help in Practice: where it would put the piece, or the way to a perfect clear.
class Hints : public QObject {
    Q_OBJECT

public:
    enum class News : std::uint8_t { HoldFirst, Searching, ClearFound, NoClear, NotStandardGame };

    explicit Hints(GameModel& model, QObject* parent = nullptr);

    void suggestMove();
    /// Searches for a perfect clear. Once one is found, each further call plays its next step.
    void stepPerfectClear(HalfTurns halfTurns);

    /// Returns the cells where the next piece of the hint goes, or none if there is no hint.
    Squares target() const;
    std::size_t stepsLeft() const { return m_plan.size(); }

signals:
    void changed();
    void told(stackwell::Hints::News news);

private:
    void adopt(std::vector<Decision> plan, bool isPerfectClear);
    void followLock(const Lock& lock);
    bool needsHold() const;
    void playNextStep();
    void forget();

    GameModel& m_model;
    std::vector<Decision> m_plan;
    bool m_isPerfectClear = false;
    BackgroundJob m_job;
};

} // namespace stackwell
