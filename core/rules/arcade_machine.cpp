#include "arcade_machine.h"

#include "speed.h"

#include <algorithm>

namespace stackwell {
namespace {

constexpr int kArcadeEntryFrames = 30;
constexpr int kArcadeClearFrames = 41;
constexpr int kArcadeLockFrames = 30;
constexpr int kArcadeDasFrames = 15;

} // namespace

void ArcadeMachine::runFrame(Playfield& field, const FrameInput& input, Time now)
{
    const std::optional<Direction> direction = dueShift(input);
    if (!field.piece()) {
        if (input.frame == m_entryFrame) {
            field.enter(turnAmong(input.held));
            fall(field, false);
        }
        return;
    }

    if (const std::optional<Turn> turn = turnAmong(input.fresh))
        field.turn(*turn);
    if (direction)
        field.shift(*direction);
    const bool softDrop = input.held.contains(Action::SoftDrop);
    m_softDropFrames += softDrop ? 1 : 0;
    fall(field, softDrop);
    if (!field.canMove(kOneRowDown) && (softDrop || (field.hasGravity() && ++m_restingFrames >= kArcadeLockFrames)))
        lock(field, input.frame, now);
}

std::optional<Direction> ArcadeMachine::dueShift(const FrameInput& input)
{
    if (m_shiftKey && !input.held.contains(*m_shiftKey))
        m_shiftKey.reset();
    // The cabinet's stick cannot point both ways; on a keyboard the later press wins.
    for (const Action key : {Action::Right, Action::Left}) {
        if (input.fresh.contains(key) || (!m_shiftKey && input.held.contains(key))) {
            m_shiftKey = key;
            m_dasFrames = 0;
            return input.fresh.contains(key) ? directionOf(key) : std::nullopt;
        }
    }
    if (!m_shiftKey || input.frame <= m_lastClearingFrame)
        return std::nullopt;
    m_dasFrames = std::min(m_dasFrames + 1, kArcadeDasFrames);
    return m_dasFrames == kArcadeDasFrames ? directionOf(*m_shiftKey) : std::nullopt;
}

void ArcadeMachine::fall(Playfield& field, bool softDrop)
{
    m_gravity +=
        std::max(field.hasGravity() ? arcadeGravity(field.tally().level) : 0, softDrop ? kArcadeGravityPerRow : 0);
    for (int rows = m_gravity / kArcadeGravityPerRow; rows > 0; --rows) {
        if (!field.lower(softDrop ? Move::SoftDrop : Move::Fall))
            break;
        m_restingFrames = 0;
    }
    m_gravity %= kArcadeGravityPerRow;
}

void ArcadeMachine::lock(Playfield& field, FrameNumber frame, Time now)
{
    field.lock(now, m_softDropFrames);
    m_lastClearingFrame = frame + (field.lastLock().value().rows.any() ? kArcadeClearFrames : 0);
    m_entryFrame = m_lastClearingFrame + kArcadeEntryFrames;
    m_gravity = 0;
    m_restingFrames = 0;
    m_softDropFrames = 0;
}

} // namespace stackwell
