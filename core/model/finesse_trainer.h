#pragma once

#include "finesse.h"
#include "handling.h"
#include "setup.h"

#include <QMap>
#include <QObject>

#include <cstdint>
#include <vector>

namespace stackwell {

class GameModel;

/// One exercise: a target placement on an empty board, and the shortest route to it.
struct Drill {
    Piece target;
    Route route;
    int misses = 0; ///< Misses not yet cancelled by a right first try. They make the drill come up more often.
};

/// Deals pieces with a target each, and gives the same one again until it is placed there with the fewest presses.
class FinesseTrainer : public QObject {
    Q_OBJECT

public:
    enum class Verdict : std::uint8_t { None, Right, TooManyPresses, WrongPlace };
    struct Score {
        int tries = 0;
        int right = 0;
        int streak = 0;
    };
    /// The misses of each drill, keyed by a drill name that is stable for a given set of shapes.
    using Misses = QMap<QString, int>;

    /// The trainer controls `model`, so no other game may use it.
    explicit FinesseTrainer(GameModel& model, QObject* parent = nullptr);

    /// `setup` must be a Practice set-up.
    void start(const Setup& setup, const Handling& handling, const Misses& misses);

    const Drill& drill() const { return m_drills[m_current]; }
    Verdict verdict() const { return m_verdict; }
    int pressesUsed() const { return m_pressesUsed; }
    const Score& score() const { return m_score; }
    Misses misses() const;

signals:
    void changed();

private:
    void listDrills(const Misses& misses);
    QString nameOf(const Drill& drill) const;
    void judge();
    void drawDrill();
    void deal();

    GameModel& m_model;
    Random m_random{Seed{}};
    std::vector<Drill> m_drills;
    std::size_t m_current = 0;
    int m_piecesJudged = 0;
    Verdict m_verdict = Verdict::None;
    int m_pressesUsed = 0;
    Score m_score;
};

} // namespace stackwell
