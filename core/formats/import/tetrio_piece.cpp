#include "tetrio_piece.h"

#include <cmath>

namespace stackwell {

namespace {

constexpr double kTetrioEntryY = 17.96;
constexpr int kTurnsBeyondResets = 15;

bool isWhole(double value)
{
    return std::floor(value) == value;
}

} // namespace

TetrioPiece::TetrioPiece(ShapeId shape, const TetrioOptions& options, const StepRecorder& recorder)
    : m_options(options)
    , m_recorder(recorder)
    , m_shape(shape)
    , m_x((options.size.width - 1) / 2)
    , m_y(kTetrioEntryY)
    , m_lowestY(std::ceil(kTetrioEntryY))
{
}

int TetrioPiece::excessTurns() const
{
    return std::max(0, m_turnsInRow - m_options.lockResets - kTurnsBeyondResets);
}

bool TetrioPiece::shift(Direction direction)
{
    if (!m_recorder.fits(place().movedBy(offsetOf(direction))))
        return false;
    m_x += offsetOf(direction).x;
    m_spin = Spin::None;
    countMove();
    return true;
}

bool TetrioPiece::turn(Turn turn)
{
    const Kicks& kicks = m_recorder.form(m_shape).kicksFor(m_orientation, turn);
    const bool keepsFraction = m_turns > m_options.lockResets + kTurnsBeyondResets;
    for (std::size_t i = 0; i < kicks.size(); ++i) {
        const double y = (i == 0 || keepsFraction ? m_y : std::floor(m_y) + 0.1) - kicks[i].y;
        Piece kicked = placeAt(y).movedBy({kicks[i].x, 0});
        kicked.orientation = turned(m_orientation, turn);
        if (!m_recorder.fits(kicked))
            continue;
        m_orientation = kicked.orientation;
        m_x = kicked.origin.x;
        m_y = y;
        ++m_turnsInRow;
        ++m_turns;
        m_spin = judgeSpin(i == kUpgradingKickIndex);
        countMove();
        return true;
    }
    return false;
}

bool TetrioPiece::lower(double rows)
{
    // TETR.IO keeps the height off whole numbers. Version 19 changed how.
    const bool isRecent = m_options.version >= 19;
    const double nudge = isRecent ? 1e-6 : 1e-5;
    const double from = isRecent ? m_y : std::floor(m_y * 1e13) / 1e13;
    double to = isRecent ? std::floor((from + rows) * 1e6 + 0.5) / 1e6 : from + rows;
    double below = from + 1;
    if (isWhole(to))
        to += nudge;
    if (isWhole(below))
        below -= 2 * nudge;
    if (!fitsAt(to) || !fitsAt(below))
        return false;

    if (std::ceil(to) != std::ceil(m_y))
        m_spin = Spin::None;
    m_y = to;
    if (m_y > m_lowestY) {
        m_lowestY = std::ceil(m_y);
        m_resets = 0;
        m_turnsInRow = 0;
    }
    return true;
}

bool TetrioPiece::lift()
{
    --m_y;
    --m_lowestY;
    return m_y > 0;
}

bool TetrioPiece::rest(double frames)
{
    m_restingFrames += frames;
    return m_restingFrames > m_options.lockFrames || hasUsedUpResets();
}

Piece TetrioPiece::placeAt(double y) const
{
    return {m_shape, m_orientation, {m_x, m_recorder.board().height() - 1 - static_cast<int>(std::ceil(y))}};
}

void TetrioPiece::countMove()
{
    ++m_resets;
    if (!hasUsedUpResets())
        m_restingFrames = 0;
}

Spin TetrioPiece::judgeSpin(bool isUpgraded) const
{
    const TetrioSpins& rules = m_options.spins;
    if (!isGrounded())
        return Spin::None;
    if (rules.countsAnyGroundedTurn)
        return Spin::Full;
    const PieceForm& form = m_recorder.form(m_shape);
    const bool cannotMove = isStuck(m_recorder.board(), form, place());
    if (!form.scoresSpins)
        return cannotMove ? rules.otherStuckPieces : Spin::None;
    const Spin byCorners = rules.judgesCornersOfT ? spinByCorners(m_recorder.board(), place(), isUpgraded) : Spin::None;
    if (byCorners == Spin::None)
        return cannotMove && rules.countsStuckT ? Spin::Mini : Spin::None;
    return rules.areAllMini ? Spin::Mini : byCorners;
}

} // namespace stackwell
