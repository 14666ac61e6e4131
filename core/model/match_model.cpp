#include "match_model.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace stackwell {

MatchModel::MatchModel(const Clock& clock, Match match, QObject* parent)
    : QObject(parent)
    , m_match(std::move(match))
    , m_settleTimer(this)
{
    m_settleTimer.setSingleShot(true);
    connect(&m_settleTimer, &QTimer::timeout, this, &MatchModel::settle);
    for (const WellIndex index : m_match.wells()) {
        m_wells.push_back(std::make_unique<GameModel>(clock, this));
        watch(index);
    }
}

PackedRecording MatchModel::recording() const
{
    PackedRecording round = m_wells.front()->closedPackedRecording();
    for (std::size_t i = 1; i < m_wells.size(); ++i)
        round.wells.push_back(m_wells[i]->closedPackedRecording().wells.front());
    return round;
}

void MatchModel::startRound(const Recording& round, Duration countdown)
{
    clear();
    m_match.startRound();
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const WellIndex index : m_match.wells())
            well(index).start(round.id, round.setup, round.wells.at(indexOf(index)).handling, countdown);
    }
    followWells();
}

void MatchModel::load(const Recording& round)
{
    clear();
    m_match.startRound();
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const WellIndex index : m_match.wells())
            well(index).load(round.only(index));
        for (const Delivery& delivery : m_match.settle(reachedTime()))
            well(delivery.receiver).receive(delivery.event);
    }
    followWells();
}

void MatchModel::clear()
{
    m_settleTimer.stop();
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const std::unique_ptr<GameModel>& each : m_wells)
            each->clear();
    }
    followWells();
}

void MatchModel::pause()
{
    for (const std::unique_ptr<GameModel>& each : m_wells)
        each->pause();
    settle();
}

void MatchModel::resume(Duration countdown)
{
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const std::unique_ptr<GameModel>& each : m_wells)
            each->resume(countdown);
    }
    followWells();
}

void MatchModel::stopInOrder(const std::vector<WellIndex>& wells)
{
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const WellIndex index : wells) {
            if (std::ranges::count_if(m_wells, &GameModel::isInProgress) <= 1)
                break;
            // Wells that went out at the same instant would share their place.
            const Time next = std::max(reachedTime(), Time::zero()) + 1us;
            for (const std::unique_ptr<GameModel>& each : m_wells) {
                each->resume();
                each->advanceTo(next);
            }
            well(index).stop();
        }
    }
    settle();
}

void MatchModel::settle()
{
    m_settleTimer.stop();
    if (m_phase == Phase::NoGame || m_match.isRoundOver())
        return;
    const Deadline lastOutAt = m_match.lastOutAt();
    {
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const Delivery& delivery : m_match.settle(reachedTime()))
            well(delivery.receiver).receive(delivery.event);
    }
    if (m_match.lastOutAt() != lastOutAt)
        emit wellWentOut();
    if (m_match.isRoundOver())
        emit roundEnded();
    followWells();
}

void MatchModel::watch(WellIndex index)
{
    GameModel* model = &well(index);
    model->delegateCatchUp([this] { advanceTogether(); });
    connect(model, &GameModel::pieceLocked, this, [this, index](const Lock& lock) {
        m_match.reportLock(index, lock);
        m_settleTimer.start();
    });
    connect(model, &GameModel::gameEnded, this, [this, index, model](Status status) {
        // At the limit of a recording's length, every game ends as won. That counts as going out, and so makes a draw.
        if (status != Status::Won || model->game().time() == kLatestTime)
            m_match.reportOut(index, model->game().time());
        m_settleTimer.start();
    });
    connect(model, &GameModel::phaseChanged, this, [this](Phase phase) {
        if (phase != Phase::Paused || m_isChangingWells)
            return;
        {
            const QScopedValueRollback changing(m_isChangingWells, true);
            for (const std::unique_ptr<GameModel>& each : m_wells)
                each->pause();
        }
        settle();
    });
}

void MatchModel::advanceTogether()
{
    if (m_isChangingWells)
        return;
    // A well that is frozen for a moment holds the others back.
    Time target = kLatestTime;
    for (const std::unique_ptr<GameModel>& each : m_wells) {
        if (each->isRunning())
            target = std::min(target, each->clockTime());
    }

    for (Time next = Time::min(); next < target && isRunning();) {
        next = target;
        for (const std::unique_ptr<GameModel>& each : m_wells)
            next = earlier(next, each->game().nextDeadline()).value();
        if (next > reachedTime() || reachedTime() == kLatestTime)
            settle();
        const QScopedValueRollback changing(m_isChangingWells, true);
        for (const std::unique_ptr<GameModel>& each : m_wells)
            each->advanceTo(next);
    }
    followWells();
}

/// The time up to which every well that is still in has played.
Time MatchModel::reachedTime() const
{
    Time reached = kLatestTime;
    for (const std::unique_ptr<GameModel>& each : m_wells) {
        if (each->isInProgress())
            reached = std::min(reached, each->game().time());
    }
    return reached;
}

void MatchModel::followWells()
{
    Phase phase = m_phase;
    if (!m_wells.front()->hasGame())
        phase = Phase::NoGame;
    else if (m_match.isRoundOver())
        phase = Phase::Over;
    else if (const auto playing = std::ranges::find_if(m_wells, &GameModel::isInProgress); playing != m_wells.end())
        phase = (*playing)->phase();
    if (std::exchange(m_phase, phase) != phase)
        emit phaseChanged(phase);
}

} // namespace stackwell
