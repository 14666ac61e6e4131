#include "playfield.h"

#include <algorithm>
#include <limits>

namespace stackwell {

Playfield::Playfield(Setup setup)
    : m_rulebook(std::move(setup))
    , m_board(m_rulebook.fullSize())
    , m_randomizer(makeRandomizer(m_rulebook.setup().randomizer, m_rulebook.setup().shapes, m_rulebook.setup().seed))
    , m_scoring(m_rulebook.rules().scoring)
    , m_incoming(m_rulebook.setup().seed, m_rulebook.setup().versus.messinessPercent)
    , m_hasGravity(!m_rulebook.mode().isPractice)
    , m_next(m_rulebook.setup().queue)
{
    const Setup& start = m_rulebook.setup();
    if (auto* modern = std::get_if<ModernScoring>(&m_scoring))
        *modern = ModernScoring(start.versus.attack);
    m_tally.level = start.level;
    m_tally.grade = m_rulebook.rules().firstGrade;
    std::for_each(start.board.rbegin(), start.board.rend(), [this](const Row& row) { m_board.raise(row); });
    if (m_rulebook.mode().goalKind == GoalKind::GarbageRows && !start.hasRecordedSteps) {
        m_pit.emplace(start.goal.value(), start.size, start.seed);
        m_pit->refill(m_board);
    }
    if (const int rows = start.drillGarbage.cheeseRows; rows > 0)
        m_cheese.emplace(rows, start.size, start.seed).topUp(m_board);
    if (const int rows = start.drillGarbage.waitingRows; rows > 0)
        m_incoming.receive({rows}, m_board.width(), kEarliestTime);
    if (start.exerciseGoal)
        m_goalProgress.emplace(*start.exerciseGoal);
    m_held = start.held;
    fillPreviews();
}

std::span<const ShapeId> Playfield::next() const
{
    const Setup& setup = m_rulebook.setup();
    int count = m_rulebook.rules().previews;
    if (setup.exerciseGoal && setup.exerciseGoal->pieceLimit && !setup.queue.empty()) {
        const int dealt = m_tally.pieces + (m_piece ? 1 : 0) + (m_held && !setup.held ? 1 : 0);
        count = std::clamp(std::max(static_cast<int>(setup.queue.size()), *setup.exerciseGoal->pieceLimit) - dealt, 0,
                           count);
    }
    return std::span(m_next).first(count);
}

std::optional<int> Playfield::goalLeft() const
{
    if (m_pit)
        return m_pit->rowsLeft();
    const int done = m_rulebook.mode().goalKind == GoalKind::Lines ? m_tally.lines : m_tally.garbageCleared;
    if (const std::optional<int> goal = m_rulebook.setup().goal)
        return std::max(0, *goal - done);
    return std::nullopt;
}

Streaks Playfield::streaks() const
{
    const auto* modern = std::get_if<ModernScoring>(&m_scoring);
    return modern != nullptr ? modern->streaks() : Streaks();
}

Piece Playfield::landing(const Piece& piece) const
{
    return piece.movedBy({0, -dropDistance(m_board, m_rulebook.form(piece.shape), piece)});
}

bool Playfield::canMove(Point offset) const
{
    return m_piece && fits(m_board, m_rulebook.form(m_piece->shape), m_piece->movedBy(offset));
}

bool Playfield::shift(Direction direction)
{
    return move(offsetOf(direction), Move::Shift);
}

bool Playfield::turn(Turn turn)
{
    if (!m_piece)
        return false;
    const std::optional<TurnResult> result = tryTurn(m_board, m_rulebook.form(m_piece->shape), *m_piece, turn);
    if (!result)
        return false;
    m_piece = result->piece;
    m_spin = result->spin;
    m_events.emplace_back(PieceMoved{Move::Turn});
    return true;
}

bool Playfield::lower(Move cause)
{
    if (!move(kOneRowDown, cause))
        return false;
    if (cause == Move::SoftDrop)
        m_tally.score += m_rulebook.rules().softDropPointsPerRow;
    else if (!canMove(kOneRowDown))
        m_finesse.hasFallenOnStack = true;
    return true;
}

bool Playfield::hold()
{
    if (!m_piece || m_holdIsSpent)
        return false;
    const ShapeId incoming = m_held ? *m_held : takeNext();
    m_held = m_piece->shape;
    m_holdIsSpent = true;
    ++m_tally.holds;
    m_events.emplace_back(PieceHeld{});
    spawn(incoming, std::nullopt);
    return true;
}

void Playfield::enter(std::optional<Turn> initialTurn)
{
    if (m_status != Status::Playing)
        return;
    if (const auto levelAfterEntry = m_rulebook.rules().levelAfterEntry;
        levelAfterEntry != nullptr && m_lastLock && m_rulebook.mode().leveling == Leveling::Rises)
        m_tally.level = levelAfterEntry(m_tally.level);
    spawn(takeNext(), initialTurn);
}

void Playfield::lock(Time now, int softDropSteps)
{
    if (!m_piece)
        return;
    Lock outcome;
    outcome.piece = *m_piece;
    outcome.spin = m_spin;
    outcome.softDropSteps = softDropSteps;
    settle(outcome, now);
}

void Playfield::hardDrop(Time now, const std::optional<LockReward>& reward)
{
    if (!m_piece)
        return;
    Lock outcome;
    outcome.piece = landing(*m_piece);
    outcome.hardDropRows = m_piece->origin.y - outcome.piece.origin.y;
    outcome.spin = outcome.hardDropRows == 0 ? m_spin : Spin::None;
    m_tally.score += Points{m_rulebook.rules().hardDropPointsPerRow} * outcome.hardDropRows;
    settle(outcome, now, reward);
}

void Playfield::end(Status status)
{
    if (m_status != Status::Playing)
        return;
    m_status = status;
    m_piece.reset();
    m_events.emplace_back(GameEnded{status});
}

void Playfield::runOutOfTime()
{
    if (m_goalProgress)
        m_goalProgress->fail(Miss::OutOfTime);
    end(m_goalProgress ? Status::Lost : Status::Won);
}

void Playfield::countPress(Action action)
{
    ++m_tally.presses;
    if (!m_piece || !(directionOf(action) || turnOf(action)))
        return;
    m_finesse.presses += pressesOf(action == Action::HalfTurn ? Step::HalfTurn : Step::TapLeft);
    if (m_finesse.hasFallenOnStack)
        m_finesse.fall = Fall::Instant;
}

void Playfield::receive(Attack attack, Time now)
{
    if (m_status != Status::Playing)
        return;
    m_incoming.receive(attack, m_board.width(), now);
    m_events.emplace_back(Attacked{});
}

void Playfield::fillPreviews()
{
    while (std::ssize(m_next) < m_rulebook.rules().previews)
        m_next.push_back(deal(m_randomizer));
}

bool Playfield::isFinesseFault(const Lock& lock) const
{
    const auto isWasteful = [&](Fall fall) {
        const std::optional<Route> best = bestRoute(m_board, m_rulebook, {lock.piece, lock.spin}, fall);
        return best && pressesOf(*best) < lock.presses;
    };
    return m_rulebook.rules().judgesFinesse && lock.presses > 0 && isWasteful(Fall::Slow)
        && (m_finesse.fall == Fall::Slow || isWasteful(Fall::Instant));
}

ShapeId Playfield::takeNext()
{
    const ShapeId shape = m_next.front();
    m_next.erase(m_next.begin());
    fillPreviews();
    return shape;
}

void Playfield::spawn(ShapeId shape, std::optional<Turn> initialTurn)
{
    const PieceForm& form = m_rulebook.form(shape);
    Piece piece{shape, Orientation::Spawn, form.spawnOrigin};
    if (initialTurn) {
        const Piece turnedPiece{shape, turned(piece.orientation, *initialTurn), piece.origin};
        if (fits(m_board, form, turnedPiece))
            piece = turnedPiece;
    }
    // In Practice, raise the piece until it fits: a top-out would erase a high position that was set up to be studied.
    while (m_rulebook.mode().isPractice && !fits(m_board, form, piece)
           && piece.origin.y + boundsOf(form.squares[0]).top + 1 < m_board.height())
        ++piece.origin.y;
    if (m_rulebook.rules().topOut != TopOutRule::OverlapAtLock && !fits(m_board, form, piece))
        topOut();
    if (m_status != Status::Playing)
        return;

    m_piece = piece;
    m_spin = Spin::None;
    m_finesse = {};
    if (m_rulebook.rules().dropsOnEntry && canMove(kOneRowDown))
        m_piece = piece.movedBy(kOneRowDown);
    m_events.emplace_back(PieceAppeared{});
}

bool Playfield::move(Point offset, Move cause)
{
    if (!canMove(offset))
        return false;
    m_piece = m_piece->movedBy(offset);
    m_spin = Spin::None;
    m_events.emplace_back(PieceMoved{cause});
    return true;
}

void Playfield::settle(Lock lock, Time now, const std::optional<LockReward>& reward)
{
    lock.time = now;
    lock.presses = m_finesse.presses;
    lock.isFinesseFault = isFinesseFault(lock);
    GoalProgress::Aftermath aftermath;
    if (m_goalProgress)
        aftermath = {m_rulebook.squaresOf(lock.piece),
                     isStuck(m_board, m_rulebook.form(lock.piece.shape), lock.piece),
                     {},
                     -holesIn(m_board)};
    const bool overlapped = !canMove({0, 0});
    bool survived = place(lock.piece) && !overlapped;
    m_piece.reset();
    m_holdIsSpent = false;

    if (!overlapped)
        lock.rows = m_board.fullRows();
    for (int y = 0; lock.rows.any() && y < m_board.height(); ++y)
        lock.garbageRows += lock.rows[y] && m_board.holdsGarbage(y) ? 1 : 0;
    if (m_pit)
        m_pit->countCleared(m_board, lock.rows);
    m_board.removeRows(lock.rows);
    if (m_pit)
        survived = m_pit->refill(m_board) && survived;
    lock.perfectClear = lock.rows.any() && m_board.stackHeight() == 0;

    score(lock, reward);
    backfire(lock);
    const int heightBeforeGarbage = m_board.stackHeight();
    aftermath.newHoles += m_goalProgress ? holesIn(m_board) : 0;
    // In an imported game, garbage and the end come by steps of their own.
    const bool followsOwnRules = !m_rulebook.setup().hasRecordedSteps;
    if (lock.rows.none() && followsOwnRules)
        survived = raiseGarbage(now) && survived;
    const Bounds bounds = boundsOf(m_rulebook.form(lock.piece.shape).squaresAt(lock.piece.orientation));
    lock.isLongPiece = std::max(bounds.width(), bounds.height()) >= kQuadRows;
    lock.stackHeight = m_board.stackHeight();
    m_tally.add(lock);
    noteSplits(now);
    m_lastLock = lock;
    m_events.emplace_back(PieceLocked{lock});

    if (m_goalProgress) {
        aftermath.streaks = streaks();
        aftermath.rowsRisen = lock.stackHeight - heightBeforeGarbage;
        m_goalProgress->follow(m_rulebook.setup().exerciseGoal.value(), lock, aftermath, m_board);
    }
    if (followsOwnRules)
        endIfDecided(survived);
}

void Playfield::endIfDecided(bool hasSurvived)
{
    if (hasReachedGoal() || (m_goalProgress && m_goalProgress->isMet()))
        end(Status::Won);
    else if (m_goalProgress && m_goalProgress->miss())
        end(Status::Lost);
    else if (!hasSurvived)
        topOut();
}

bool Playfield::raiseGarbage(Time now)
{
    const bool hadRoom = m_incoming.rise(m_board, now);
    return (!m_cheese || m_cheese->topUp(m_board)) && hadRoom;
}

void Playfield::backfire(const Lock& lock)
{
    // From the totals, so that the parts of a row add up.
    const auto rowsFor = [this](std::int64_t sent) {
        return sent * m_rulebook.setup().drillGarbage.backfirePercent / 100;
    };
    if (const auto rows = static_cast<int>(rowsFor(m_tally.sent + lock.sent) - rowsFor(m_tally.sent)); rows > 0)
        receive({rows}, lock.time);
}

void Playfield::score(Lock& lock, const std::optional<LockReward>& reward)
{
    const int startLevel = m_rulebook.setup().level;
    std::visit([&](auto& scoring) { scoring.score(lock, m_tally, startLevel, lock.time); }, m_scoring);
    if (m_rulebook.mode().leveling != Leveling::Rises)
        m_tally.level = startLevel;
    if (!reward) {
        lock.sent = m_incoming.cancel(lock.attack);
        return;
    }
    lock.points = reward->points;
    // Whatever a file claims, the total must not overflow.
    lock.attack = std::min(reward->attack, std::max(0, std::numeric_limits<int>::max() / 2 - m_tally.attack));
    lock.sent = std::min(reward->sent, lock.attack);
    lock.backToBack = reward->isBackToBack;
    m_tally.level = reward->level;
}

/// Writes the piece into the board. Returns false on a lock-out: the piece is wholly above the visible rows.
bool Playfield::place(const Piece& piece)
{
    const RuleSet& rules = m_rulebook.rules();
    bool showsAtAll = false;
    for (const Point offset : m_rulebook.form(piece.shape).squaresAt(piece.orientation)) {
        const Point square = piece.origin + offset;
        const bool visible = square.y < m_rulebook.setup().size.height;
        showsAtAll = showsAtAll || visible;
        if (visible || rules.keepsHiddenSquares)
            m_board.set(square, Cell(piece.shape));
    }
    m_board.join(m_rulebook.form(piece.shape).squaresAt(piece.orientation), piece.origin);
    return showsAtAll || rules.topOut != TopOutRule::BlockOrLockOut;
}

void Playfield::noteSplits(Time now)
{
    std::size_t reached = 0;
    if (m_rulebook.rules().finalLevel)
        reached = m_tally.level / kLevelsPerSection - m_rulebook.setup().level / kLevelsPerSection;
    else if (m_rulebook.mode().ranking == Ranking::ShortestTime)
        reached = goalDone() / kLinesPerSplit;
    // The last stretch counts however short it is.
    const bool endsOffSplit = hasReachedGoal()
        && (m_rulebook.rules().finalLevel
            || (m_rulebook.mode().ranking == Ranking::ShortestTime && goalDone() % kLinesPerSplit != 0));
    m_tally.splits.resize(std::max(reached + (endsOffSplit ? 1 : 0), m_tally.splits.size()), now);
}

bool Playfield::hasReachedGoal() const
{
    return goalLeft() == 0 || (m_tally.level == m_rulebook.rules().finalLevel && !m_rulebook.mode().isPractice);
}

void Playfield::topOut()
{
    if (m_goalProgress)
        m_goalProgress->fail(Miss::ToppedOut);
    if (!m_rulebook.mode().survivesTopOut || m_goalProgress) {
        end(Status::Lost);
        return;
    }
    m_board = Board(m_rulebook.fullSize());
    m_events.emplace_back(BoardEmptied{});
}

} // namespace stackwell
