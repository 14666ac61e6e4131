#include "jstris_well.h"

namespace stackwell {

namespace {

constexpr Point kJstrisEntry{4, 19};

/// By the orientation before the turn.
constexpr std::array<Point, kOrientationCount> kJstrisHalfTurnKicks{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

std::optional<Direction> repeatedDirectionOf(const JstrisAction& action)
{
    using enum JstrisAction::Kind;
    if (action.kind != ToLeftWall && action.kind != ToRightWall && action.kind != RepeatedStep)
        return std::nullopt;
    return action.kind == ToRightWall || action.goesRight ? Direction::Right : Direction::Left;
}

/// Whether the piece's next move sideways is a repeat in that direction, so that the key must have stayed down.
bool repeatsNext(Direction direction, std::span<const JstrisAction> later)
{
    using enum JstrisAction::Kind;
    const auto next = std::ranges::find_if(later, [](const JstrisAction& it) {
        return repeatedDirectionOf(it) || it.kind == StepLeft || it.kind == StepRight || it.kind == HardDrop
            || it.kind == Hold;
    });
    return next != later.end() && repeatedDirectionOf(*next) == direction;
}

} // namespace

JstrisWell::JstrisWell(const Setup& setup, const Handling& handling, BagDealer dealBag, int softDropRows)
    : m_recorder(setup, handling, std::move(dealBag))
    , m_softDropRows(softDropRows)
{
    enter();
}

WellRecording JstrisWell::play(std::span<const JstrisAction> actions)
{
    for (; !actions.empty() && !m_hasToppedOut; actions = actions.subspan(1)) {
        m_recorder.setTime(actions.front().time);
        apply(actions.front(), actions.subspan(1));
    }
    // There are no totals to go by, but a game cannot go on after its end.
    const bool goesOn = std::ranges::count(actions, JstrisAction::Kind::HardDrop, &JstrisAction::kind) > 0;
    return m_recorder.finish(
        ending(), {.playedIn = OtherProgram{"Jstris", goesOn ? Verification::Differs : Verification::NoTotals}});
}

void JstrisWell::apply(const JstrisAction& action, std::span<const JstrisAction> later)
{
    using enum JstrisAction::Kind;
    const auto moveSideways = [&](Direction direction, int times) {
        shift(direction, times, repeatsNext(direction, later));
    };
    switch (action.kind) {
    case StepLeft:
    case StepRight:
        return moveSideways(action.kind == StepLeft ? Direction::Left : Direction::Right, 1);
    case ToLeftWall:
    case ToRightWall:
    case RepeatedStep:
        return moveSideways(repeatedDirectionOf(action).value(),
                            action.kind == RepeatedStep ? 1 : m_recorder.board().width());
    case TurnCounterClockwise:
        return turn(Action::CounterClockwise);
    case TurnClockwise:
        return turn(Action::Clockwise);
    case HalfTurn:
        return turn(Action::HalfTurn);
    case HardDrop:
        m_recorder.tap(Action::HardDrop);
        m_recorder.lock(std::nullopt);
        return enter();
    case SoftDropOnOrOff:
        return m_recorder.key(Action::SoftDrop,
                              m_recorder.game().heldActions().contains(Action::SoftDrop) ? KeyState::Released
                                                                                         : KeyState::Pressed);
    case GravityStep:
        return fall();
    case Hold:
        m_recorder.tap(Action::Hold);
        m_recorder.hold();
        return enter();
    case Garbage:
        return raiseGarbage(action.rows, action.hole);
    case GarbageWaiting:
        return m_recorder.showWaitingGarbage(action.rows);
    case SolidRow:
    case Other:
        break;
    }
}

void JstrisWell::shift(Direction direction, int times, bool staysHeld)
{
    const Action key = direction == Direction::Left ? Action::Left : Action::Right;
    m_recorder.key(key, KeyState::Pressed);
    Piece piece = m_recorder.piece().value();
    for (int i = 0; i < times && m_recorder.fits(piece.movedBy(offsetOf(direction))); ++i)
        piece = piece.movedBy(offsetOf(direction));
    m_recorder.move(Move::Shift, piece);
    if (!staysHeld)
        m_recorder.key(key, KeyState::Released);
}

void JstrisWell::turn(Action key)
{
    m_recorder.tap(key);
    const Piece piece = m_recorder.piece().value();
    const PieceForm& form = m_recorder.form(piece.shape);
    if (key != Action::HalfTurn) {
        if (const std::optional<TurnResult> result = tryTurn(m_recorder.board(), form, piece, turnOf(key).value()))
            m_recorder.move(Move::Turn, result->piece, result->spin);
        return;
    }
    for (const Point kick : {Point(), kJstrisHalfTurnKicks[indexOf(piece.orientation)]}) {
        const Piece kicked{piece.shape, turned(piece.orientation, Turn::Half), piece.origin + kick};
        if (m_recorder.fits(kicked))
            return m_recorder.move(Move::Turn, kicked,
                                   form.scoresSpins ? spinByCorners(m_recorder.board(), kicked, false) : Spin::None);
    }
}

void JstrisWell::fall()
{
    const Piece piece = m_recorder.piece().value();
    const bool isSoftDrop = m_recorder.game().heldActions().contains(Action::SoftDrop);
    const int rows = std::min(1 + (isSoftDrop ? m_softDropRows : 0),
                              dropDistance(m_recorder.board(), m_recorder.form(piece.shape), piece));
    m_recorder.move(isSoftDrop ? Move::SoftDrop : Move::Fall, piece.movedBy({0, -rows}));
}

void JstrisWell::raiseGarbage(int rows, int hole)
{
    for (int i = 0; i < rows; ++i)
        m_recorder.raiseGarbage(std::min(hole, m_recorder.board().width() - 1));
    const Piece piece = m_recorder.piece().value();
    const Piece lifted = m_recorder.fits(piece) ? piece : piece.movedBy({0, 1});
    m_hasToppedOut = !m_recorder.fits(lifted);
    if (!m_hasToppedOut)
        m_recorder.move(Move::Fall, lifted);
}

void JstrisWell::enter()
{
    for (const Point origin : {kJstrisEntry, kJstrisEntry + Point{0, 1}}) {
        if (m_recorder.fits({m_recorder.nextShape(), Orientation::Spawn, origin}))
            return m_recorder.enter(origin);
    }
    m_hasToppedOut = true;
}

Status JstrisWell::ending() const
{
    const Game& game = m_recorder.game();
    if (game.field().goalLeft() == 0 || (game.rulebook().mode().timeLimit && !m_hasToppedOut))
        return Status::Won;
    return m_hasToppedOut ? Status::Lost : Status::Stopped;
}

} // namespace stackwell
