#include "tetrio_well.h"

#include <cmath>

namespace stackwell {

namespace {

constexpr int kGuardedFallsAfterLock = 7;
constexpr double kInstantSoftDropRowsPerFrame = 400;
constexpr double kSlowestSoftDropRows = 0.05;
constexpr double kRowsAfterLastReset = 20;

BagDealer tetrioBags(const TetrioOptions& options)
{
    return [random = TetrioRandom(options.seed), avoidsAwkward = options.avoidsAwkwardStart]() mutable {
        std::vector<Tetromino> bag = random.shuffledBag();
        const auto isEasy = [](Tetromino it) { return it != Tetromino::S && it != Tetromino::Z && it != Tetromino::O; };
        if (std::exchange(avoidsAwkward, false))
            std::rotate(bag.begin(), std::ranges::find_if(bag, isEasy), bag.end());
        return bag;
    };
}

Duration durationOfFrames(double frames)
{
    return Duration(std::llround(frames * 1e6 / kTetrioFramesPerSecond));
}

/// What a player who takes the game over starts from.
Handling nearestHandling(const TetrioHandling& theirs)
{
    const auto within = [](double frames, Range milliseconds) {
        return std::min<Duration>(durationOfFrames(frames), std::chrono::milliseconds(milliseconds.max));
    };
    return {.das = within(theirs.das, kDasRangeMs),
            .arr = within(theirs.arr, kArrRangeMs),
            .dcd = within(theirs.dcd, kDcdRangeMs),
            .softDropFactor = theirs.softDropFactor == kTetrioInstantSoftDrop
                ? SoftDropFactor::Instant
                : SoftDropFactor{static_cast<int>(theirs.softDropFactor)}};
}

Clear clearBy(const TetrioPiece& piece, const Game& game)
{
    Board board = game.field().board();
    for (const Point square : game.rulebook().squaresOf(piece.place()))
        board.set(square, Cell(piece.place().shape));
    const RowSet rows = board.fullRows();
    Clear clear{static_cast<int>(rows.count()), piece.spin()};
    for (int y = 0; y < board.height(); ++y)
        clear.removesGarbage = clear.removesGarbage || (rows[y] && board.holdsGarbage(y));
    clear.isPerfect = rows.any() && board.stackHeight() == clear.rows;
    return clear;
}

} // namespace

TetrioWell::TetrioWell(const TetrioOptions& options, const Setup& setup)
    : m_options(options)
    , m_recorder(setup, nearestHandling(options.handling), tetrioBags(options))
    , m_scoring(options)
    , m_garbage(options)
    , m_autoShift(options.handling)
    , m_gravity(options.gravity)
{
    m_gravity.value = m_scoring.gravityOfLevel().value_or(m_gravity.value);
    enter();
}

void TetrioWell::playTo(int frame)
{
    while (m_frame < frame && m_piece) {
        playRestOfFrame();
        m_gravity.pass(m_frame);
        m_scoring.passFrame(m_frame);
        ++m_frame;
        m_subframe = 0;
    }
    m_frame = std::max(m_frame, frame);
}

void TetrioWell::apply(const TetrioKey& key)
{
    if (key.subframe > m_subframe)
        advanceTo(key.subframe);
    const Action action = key.change.action;
    m_held.set(action, key.change.state);
    m_recorder.setTime(now());
    m_recorder.key(action, key.change.state);
    if (!m_piece)
        return;
    if (key.change.state == KeyState::Pressed)
        press(action, key.wasHeldBeforeStart);
    else if (const std::optional<Direction> direction = directionOf(action))
        m_autoShift.release(*direction);
}

void TetrioWell::receive(const TetrioAttack& attack)
{
    m_garbage.receive(attack, m_frame);
    m_recorder.setTime(now());
    m_recorder.showWaitingGarbage(m_garbage.waitingRows());
}

void TetrioWell::playRestOfFrame()
{
    advanceTo(1);
    raiseDueGarbage();
}

WellRecording TetrioWell::finish(Status status, Player player)
{
    m_recorder.setTime(now());
    return m_recorder.finish(status, std::move(player));
}

void TetrioWell::advanceTo(double subframe)
{
    const double frames = subframe - std::exchange(m_subframe, subframe);
    m_recorder.setTime(now());
    if (!m_piece)
        return;
    shift(m_autoShift.direction(), m_autoShift.advance(frames, m_options.size.width));
    fall(frames);
}

void TetrioWell::press(Action action, bool wasHeldBeforeStart)
{
    if (const std::optional<Direction> direction = directionOf(action)) {
        m_autoShift.press(*direction, wasHeldBeforeStart);
        shift(*direction, 1);
    } else if (const std::optional<Turn> wanted = turnOf(action)) {
        turn(*wanted);
    } else if (action == Action::Hold) {
        hold();
    } else if (action == Action::HardDrop) {
        hardDrop();
    }
}

void TetrioWell::shift(Direction direction, int times)
{
    for (int i = 0; i < times; ++i) {
        m_isAgainstWall = !m_piece->shift(direction);
        if (m_isAgainstWall)
            break;
        if (fallsAtOnce() && !m_piece->isGrounded())
            m_recorder.move(Move::Shift, m_piece->place());
        fallAtOnceIfFastEnough();
    }
    // The steps of one instant make one record.
    m_recorder.move(Move::Shift, m_piece->place());
}

void TetrioWell::turn(Turn turn)
{
    if ((turn == Turn::Half && !m_options.allowsHalfTurn) || !m_piece->turn(turn))
        return;
    m_recorder.move(Move::Turn, m_piece->place(), m_piece->spin());
    if (m_isAgainstWall)
        m_autoShift.delay();
    fallAtOnceIfFastEnough();
}

void TetrioWell::hold()
{
    if (!m_options.allowsHold || !(game().field().canHold() || m_options.allowsEndlessHold))
        return;
    m_recorder.hold();
    enter();
}

void TetrioWell::hardDrop()
{
    if (!m_options.allowsHardDrop || m_guardedFalls > 0)
        return;
    // The recorded lock makes this drop, and pays for it.
    while (m_piece->lower(1)) {}
    lock();
}

void TetrioWell::fall(double frames)
{
    m_guardedFalls = std::max(0, m_guardedFalls - 1);
    double rows = m_gravity.value * frames;
    if (const double factor = m_options.handling.softDropFactor; m_held.contains(Action::SoftDrop))
        rows = factor == kTetrioInstantSoftDrop ? kInstantSoftDropRowsPerFrame * frames
                                                : std::max(rows * factor, kSlowestSoftDropRows * factor);
    if (m_piece->hasUsedUpResets() && m_piece->isGrounded())
        rows = kRowsAfterLastReset;
    rows += 0.5 * frames * m_piece->excessTurns();

    while (rows > 0 && m_piece->lower(std::min(rows, 1.0)))
        --rows;
    recordFall();
    if (rows > 0 && m_piece->rest(frames)) {
        if (m_options.handling.guardsHardDrop)
            m_guardedFalls = kGuardedFallsAfterLock;
        lock();
    }
}

bool TetrioWell::fallsAtOnce() const
{
    const TetrioHandling& handling = m_options.handling;
    const int height = m_options.size.height;
    const bool byGravity = m_gravity.value >= height && m_options.gravityMayBeInstant;
    const bool bySoftDrop = m_held.contains(Action::SoftDrop) && handling.prefersSoftDrop
        && (handling.softDropFactor == kTetrioInstantSoftDrop || m_gravity.value * handling.softDropFactor >= height);
    return m_options.version >= 17 && (byGravity || bySoftDrop);
}

void TetrioWell::fallAtOnceIfFastEnough()
{
    const int row = m_piece->place().origin.y;
    while (fallsAtOnce() && m_piece->lower(1)) {}
    if (m_piece->place().origin.y != row)
        recordFall();
}

void TetrioWell::recordFall()
{
    m_recorder.move(m_held.contains(Action::SoftDrop) ? Move::SoftDrop : Move::Fall, m_piece->place());
}

void TetrioWell::lock()
{
    const Clear clear = clearBy(*m_piece, game());
    const bool isAboveWell = boundsOf(game().rulebook().squaresOf(m_piece->place())).bottom >= m_options.size.height;
    const int levelBefore = m_scoring.level();
    const TetrioPayment payment = m_scoring.pay(clear);
    if (m_scoring.level() != levelBefore)
        m_gravity.value = m_scoring.gravityOfLevel().value();

    LockReward reward{.points = payment.points, .level = m_scoring.level(), .isBackToBack = payment.isBackToBack};
    for (int rows : payment.attacks) {
        rows = m_options.garbage.isOn ? std::min(rows, kRecordedRowsRange.max - reward.attack) : 0;
        reward.attack += rows;
        reward.sent += m_garbage.fight(rows, game().tally().pieces + 1);
    }
    m_recorder.lock(reward);

    m_lastLockCleared = clear.rows > 0;
    if (m_lastLockCleared) {
        m_garbage.delayAfterClear(clock());
    } else {
        for (const int hole : m_garbage.letIn(m_frame, clock()))
            m_recorder.raiseGarbage(hole);
    }
    m_recorder.showWaitingGarbage(m_garbage.waitingRows());

    if (isAboveWell && m_options.hasLockOut && !(m_lastLockCleared && m_options.clearSavesFromTopOut))
        m_piece.reset();
    else
        enter();
}

void TetrioWell::enter()
{
    if (std::exchange(m_isAgainstWall, false))
        m_autoShift.delay();
    m_piece.emplace(m_recorder.nextShape(), m_options, m_recorder);
    const bool mayRise = m_lastLockCleared && m_options.clearSavesFromTopOut && m_options.version >= 19;
    while (mayRise && !m_piece->fits() && m_piece->lift()) {}
    if (!m_piece->fits()) {
        m_piece.reset();
        return;
    }
    m_recorder.enter(m_piece->place().origin);
    useKeysHeldOnEntry();
    if (m_piece)
        fallAtOnceIfFastEnough();
}

void TetrioWell::useKeysHeldOnEntry()
{
    if (m_options.handling.holdsOnEntry && m_held.contains(Action::Hold) && m_options.allowsHold
        && game().field().canHold()) {
        hold();
        return;
    }
    std::size_t quarters = 0;
    for (const Action action : {Action::Clockwise, Action::HalfTurn, Action::CounterClockwise})
        quarters += m_held.contains(action) ? static_cast<std::size_t>(turnOf(action).value()) : 0;
    if (m_options.handling.turnsOnEntry && quarters % kOrientationCount != 0)
        turn(static_cast<Turn>(quarters % kOrientationCount));
}

void TetrioWell::raiseDueGarbage()
{
    const std::optional<int> hole = m_piece ? m_garbage.takeDueRow(clock()) : std::nullopt;
    if (!hole)
        return;
    m_recorder.raiseGarbage(*hole);
    m_recorder.showWaitingGarbage(m_garbage.waitingRows());
    if (m_piece->fits() || (m_piece->lift() && m_piece->fits()))
        m_recorder.move(Move::Fall, m_piece->place(), m_piece->spin());
    else
        m_piece.reset();
}

Time TetrioWell::now() const
{
    return durationOfFrames(m_frame + m_subframe);
}

} // namespace stackwell
