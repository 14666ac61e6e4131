#include "retro_machine.h"

#include "speed.h"

#include <algorithm>

namespace stackwell {
namespace {

constexpr int kRetroDasFrames = 16;
constexpr int kRetroRepeatFrames = 6;
constexpr int kFramesPerSoftDropStep = 2;

constexpr int kWipeSteps = 5;
constexpr FrameNumber kFramesPerWipeStep = 4;
constexpr int kFramesAfterWipe = 5;

/// Returns the delay before the next piece: 10 frames after a lock in the two lowest rows, and 2 more for every four
/// rows above, up to 18.
int retroEntryFrames(int pivotRow)
{
    return std::min(18, 10 + 2 * ((pivotRow + 2) / 4));
}

bool holdsSideways(ActionSet actions)
{
    return actions.contains(Action::Left) || actions.contains(Action::Right);
}

} // namespace

void RetroMachine::runFrame(Playfield& field, const FrameInput& input, Time now)
{
    if (!field.piece()) {
        if (input.frame == m_entryFrame)
            field.enter();
        return;
    }
    ++m_fallFrames;
    shift(field, input);
    if (const std::optional<Turn> turn = turnAmong(input.fresh))
        field.turn(*turn);
    if (!isFallDue(field, input))
        return;
    m_fallFrames = 0;
    if (!field.lower(m_softDropFrames ? Move::SoftDrop : Move::Fall))
        lock(field, input.frame, now);
}

void RetroMachine::shift(Playfield& field, const FrameInput& input)
{
    if (input.held.contains(Action::SoftDrop) || !holdsSideways(input.held))
        return;
    if (holdsSideways(input.fresh))
        m_dasFrames = 0;
    else if (++m_dasFrames >= kRetroDasFrames)
        m_dasFrames = kRetroDasFrames - kRetroRepeatFrames;
    else
        return;
    // A blocked shift charges the auto-shift delay in full. Players call this the wall charge.
    if (!field.shift(input.held.contains(Action::Right) ? Direction::Right : Direction::Left))
        m_dasFrames = kRetroDasFrames;
}

bool RetroMachine::isFallDue(const Playfield& field, const FrameInput& input)
{
    if (input.fresh.contains(Action::SoftDrop))
        m_waitFrames = 0;
    if (m_waitFrames > 0) {
        --m_waitFrames;
        return false;
    }
    return isSoftDropStep(input) || (field.hasGravity() && m_fallFrames >= retroFramesPerRow(field.tally().level));
}

bool RetroMachine::isSoftDropStep(const FrameInput& input)
{
    if (!input.held.contains(Action::SoftDrop) || holdsSideways(input.held))
        m_softDropFrames.reset();
    else if (m_softDropFrames)
        return ++*m_softDropFrames % kFramesPerSoftDropStep == 0;
    else if (input.fresh.contains(Action::SoftDrop))
        m_softDropFrames = 0;
    return false;
}

void RetroMachine::lock(Playfield& field, FrameNumber frame, Time now)
{
    field.lock(now, m_softDropFrames.value_or(0) / kFramesPerSoftDropStep);
    m_softDropFrames.reset();

    const Lock& outcome = field.lastLock().value();
    m_entryFrame = frame + retroEntryFrames(outcome.piece.origin.y);
    if (outcome.rows.any()) {
        // The row-clearing animation steps only on every fourth frame of the whole game, so it adds 17 to 20 frames.
        const FrameNumber wipeStart = m_entryFrame - kFramesAfterWipe;
        m_entryFrame = (wipeStart / kFramesPerWipeStep + kWipeSteps) * kFramesPerWipeStep + kFramesAfterWipe;
    }
}

} // namespace stackwell
