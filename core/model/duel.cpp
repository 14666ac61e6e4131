#include "duel.h"

namespace stackwell {

Duel::Duel(const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_models{GameModel(clock), GameModel(clock)}
{
    for (const PlayerIndex player : kPlayers) {
        const PlayerIndex other = player == PlayerIndex::First ? PlayerIndex::Second : PlayerIndex::First;
        // Queued, so that neither game is ever moved from within its own signals.
        connect(
            &model(player), &GameModel::pieceLocked, this,
            [this, other](const Lock& lock) {
                if (lock.sent > 0)
                    model(other).receive({lock.sent});
            },
            Qt::QueuedConnection);
        connect(&model(player), &GameModel::gameEnded, this, [this, other](Status status) {
            if (status == Status::Won || !model(other).isInProgress())
                return;
            model(other).win();
            ++m_wins[static_cast<std::size_t>(other)];
            emit roundEnded(other);
        });
        connect(&model(player), &GameModel::phaseChanged, this, [this, other](GameModel::Phase phase) {
            if (phase == GameModel::Phase::Paused)
                model(other).pause();
        });
    }
}

Recording Duel::recording() const
{
    Recording both = model(PlayerIndex::First).closedRecording();
    const Recording second = model(PlayerIndex::Second).closedRecording();
    both.rivalRecords = second.records;
    both.rivalRecords.insert(both.rivalRecords.begin(), {kEarliestTime, second.handling});
    return both;
}

void Duel::startRound(GameId id, const Setup& setup, const std::array<Handling, 2>& handlings, Duration countdown)
{
    clear();
    for (const PlayerIndex player : kPlayers)
        model(player).start(id, setup, handlings[static_cast<std::size_t>(player)], countdown);
}

void Duel::pause()
{
    for (GameModel& each : m_models)
        each.pause();
}

void Duel::resume(Duration countdown)
{
    for (GameModel& each : m_models)
        each.resume(countdown);
}

void Duel::clear()
{
    for (GameModel& each : m_models)
        each.clear();
}

} // namespace stackwell
