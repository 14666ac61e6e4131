#include "exercise_activity.h"

#include "goal_texts.h"
#include "position.h"

#include <algorithm>

namespace stackwell {

namespace {

// Just long enough to see what the last piece did.
constexpr std::chrono::milliseconds kTimeToSeeMiss = 800ms;
constexpr std::chrono::milliseconds kTimeToSeeHoles = 1500ms;
constexpr std::chrono::milliseconds kTimeToSeeSuccess = 800ms;
constexpr std::chrono::milliseconds kTimeBetweenShowings = 1400ms;

/// The outlines after the next one are this much fainter.
constexpr qreal kStrengthOfLaterOutlines = 0.5;

} // namespace

ExerciseActivity::ExerciseActivity(const ActivityContext& context, std::unique_ptr<Course> course)
    : m_profile(context.profile)
    , m_course(std::move(course))
    , m_model(context.clock, this)
    , m_demonstration(context.clock, this)
    , m_wait(this)
{
    m_wait.setSingleShot(true);
    connect(&m_wait, &QTimer::timeout, this,
            [this] { m_stage == Stage::Watching ? m_demonstration.play() : proceed(); });
    connect(&m_demonstration, &ReplayPlayer::positionChanged, this, [this] {
        if (m_demonstration.position() == m_demonstration.timeline().end())
            m_wait.start(kTimeBetweenShowings);
    });
    connect(&m_model, &GameModel::pieceLocked, this, &ExerciseActivity::followLock);
    connect(&m_model, &GameModel::pieceHeld, this, [this] {
        // After a hold that the plan does not have, its piece may be out of reach.
        const std::optional<Piece>& piece = m_model.game().field().piece();
        if (piece && !m_plan.empty() && piece->shape != m_plan.front().shape)
            planAgain();
        emit changed();
    });
    connect(&m_model, &GameModel::gameEnded, this, &ExerciseActivity::judge);
    connect(&m_profile.playStyle, &PlayStyle::handlingChanged, this,
            [this] { m_model.setHandling(m_profile.playStyle.handling()); });
}

std::vector<ExerciseActivity::PlannedPiece> ExerciseActivity::outlines() const
{
    std::vector<PlannedPiece> pieces;
    if (m_stage != Stage::Playing)
        return pieces;
    const qreal strength = m_assignment.value().outlineStrength;
    for (const SolutionMove& move : m_plan) {
        const qreal first = isHintShown() ? 1 : strength;
        if (const qreal own = pieces.empty() ? first : strength * kStrengthOfLaterOutlines; own > 0)
            pieces.push_back({move.shape, move.cells, own});
        // A clear moves the places of the later pieces.
        if (move.clears || strength == 0 || pieces.size() == kTetrominoCount)
            break;
    }
    return pieces;
}

Squares ExerciseActivity::faultyCells() const
{
    Squares holes;
    if (m_stage != Stage::Missed || m_model.game().field().goalProgress().value().miss() != Miss::NewHole)
        return holes;
    const Game& game = m_model.game();
    const Board& board = game.field().board();
    for (const Point square : game.rulebook().squaresOf(game.field().lastLock().value().piece)) {
        for (Point cell{square.x, square.y - 1}; cell.y >= 0 && !board.at(square).isEmpty() && board.at(cell).isEmpty();
             --cell.y)
            holes.push_back(cell);
    }
    return holes;
}

std::optional<SolutionMove> ExerciseActivity::spelledMove() const
{
    if (m_stage != Stage::Playing || m_plan.empty() || !(isHintShown() || m_assignment.value().showsKeys))
        return std::nullopt;
    return m_plan.front();
}

bool ExerciseActivity::needsHold() const
{
    if (outlines().empty())
        return false;
    const std::optional<Piece>& piece = m_model.game().field().piece();
    return piece && piece->shape != m_plan.front().shape;
}

QString ExerciseActivity::advice() const
{
    if (m_stage != Stage::Playing || (m_assignment.value().outlineStrength == 0 && !isHintShown()))
        return {};
    if (m_isLost)
        return tr("No way to the goal was found from here. It is best to start again.");
    return isHintShown() ? m_assignment.value().lesson.hint : QString();
}

bool ExerciseActivity::skipShowsSolution() const
{
    return offersHelp() && m_assignment.value().rating > 0 && m_solution && !m_hasWatched;
}

bool ExerciseActivity::offersMoreStars() const
{
    return m_stage == Stage::Solved && m_feedback.stars > 0 && m_feedback.stars < kMostStars;
}

bool ExerciseActivity::hasHelp() const
{
    return m_assignment && m_assignment->allowsHelp && m_isStandardGame;
}

bool ExerciseActivity::offersHelp() const
{
    return m_stage == Stage::Playing && hasHelp();
}

void ExerciseActivity::proceed()
{
    if (m_stage == Stage::Watching || (m_stage == Stage::Missed && m_feedback.then == Feedback::Then::Retry)) {
        startTry();
    } else if (m_stage == Stage::Missed || m_stage == Stage::Solved) {
        prepareNext();
    } else if (std::unique_ptr<Course> sequel = m_stage == Stage::Finished ? m_course->sequel() : nullptr) {
        m_course = std::move(sequel);
        prepareNext();
    }
}

void ExerciseActivity::retry()
{
    if (offersMoreStars()) {
        m_course->repeat();
        return prepareNext();
    }
    if (m_stage != Stage::Playing)
        return m_stage == Stage::Missed || m_stage == Stage::Watching ? proceed() : void();
    // Starting again after a move is a miss, or no puzzle could be failed.
    if (m_model.game().tally().pieces > 0) {
        m_model.stop();
        proceed();
    } else if (!m_assignment.value().lesson.exercise.setup.exerciseGoal.value().timeLimit) {
        startTry();
    }
}

void ExerciseActivity::skip()
{
    if (m_stage == Stage::Solved || m_stage == Stage::Finished
        || (m_stage == Stage::Missed && m_feedback.then != Feedback::Then::Retry))
        return proceed();
    if (m_stage == Stage::Preparing)
        return;
    m_model.pause();
    m_course->skip(attempt());
    if (skipShowsSolution()) {
        ++m_tries;
        return showSolution();
    }
    m_feedback = {};
    prepareNext();
}

void ExerciseActivity::hint()
{
    if (!offersHelp())
        return;
    if (hintShowsSolution())
        return showSolution();
    m_wasHelped = true;
    m_hintedPiece = m_model.game().tally().pieces;
    if (m_plan.empty())
        planAgain();
    resume();
    emit changed();
}

void ExerciseActivity::showSolution()
{
    if (!offersHelp())
        return;
    m_wasHelped = true;
    m_isLost = !m_solution;
    m_hintedPiece = m_model.game().tally().pieces;
    m_solution ? watch() : setStage(m_stage);
}

void ExerciseActivity::pause()
{
    m_model.pause();
}

void ExerciseActivity::resume()
{
    if (m_stage == Stage::Playing)
        m_model.resume();
}

void ExerciseActivity::leave(const Activity* /*next*/)
{
    m_job.cancel();
    m_wait.stop();
    m_stage = Stage::Preparing;
    m_hintedPiece.reset();
    m_demonstration.close();
    m_model.clear();
}

void ExerciseActivity::setStage(Stage stage)
{
    m_wait.stop();
    m_stage = stage;
    if (stage != Stage::Watching)
        m_demonstration.pause();
    emit changed();
}

void ExerciseActivity::prepareNext()
{
    const Course::Preparation prepare = m_course->next();
    if (!prepare)
        return take(std::nullopt);
    setStage(Stage::Preparing);
    m_job.run(
        [prepare, kicks = m_profile.preferences.get(pref::kKicks)](
            const StopRequest& /*shouldStop*/) -> std::optional<Prepared> {
            std::optional<Assignment> assignment = prepare();
            if (!assignment)
                return std::nullopt;
            // The player keeps their own kicks wherever those can solve it.
            Exercise& exercise = assignment->lesson.exercise;
            for (const KickSet tried : {kicks, exercise.setup.kicks}) {
                exercise.setup.kicks = tried;
                for (const Detours detours : {Detours::Forbidden, Detours::Allowed}) {
                    if (std::optional<Solution> solution = solve(exercise, detours))
                        return Prepared{std::move(*assignment), std::move(solution)};
                }
            }
            return Prepared{std::move(*assignment), std::nullopt};
        },
        [this](const std::optional<Prepared>& prepared) { take(prepared); });
}

void ExerciseActivity::take(const std::optional<Prepared>& prepared)
{
    // Praise belongs to the exercise that earned it, but the account of a miss may not have been read yet.
    if (m_isFeedbackGood || !prepared)
        m_feedback = {};
    if (!prepared) {
        m_job.cancel();
        return setStage(Stage::Finished);
    }
    m_assignment = prepared->assignment;
    m_solution = prepared->solution;
    const std::optional<Position> start = Position::of(startedGame(m_assignment->lesson.exercise.setup));
    m_isStandardGame = start && start->isStandard();
    m_tries = 0;
    m_wasHelped = false;
    m_hasWatched = false;
    startTry();
    if (m_assignment->showsExample && m_solution)
        watch();
}

void ExerciseActivity::watch()
{
    m_hasWatched = true;
    m_feedback = {};
    m_model.pause();
    m_demonstration.open(Timeline(demonstrationOf(m_assignment.value().lesson.exercise.setup, m_solution.value())));
    setStage(Stage::Watching);
    m_demonstration.play();
}

void ExerciseActivity::startTry()
{
    const Setup& setup = m_assignment.value().lesson.exercise.setup;
    m_job.cancel();
    m_plan = m_solution.value_or(Solution());
    m_isLost = false;
    m_hintedPiece.reset();
    m_hasLeftOutlines = false;
    m_stage = Stage::Playing;
    m_model.setHidesStackInPause(setup.exerciseGoal.value().timeLimit.has_value());
    m_model.start({}, setup, m_profile.playStyle.handling());
    setStage(Stage::Playing);
}

void ExerciseActivity::followLock(const Lock& lock)
{
    const Squares cells = m_model.game().rulebook().squaresOf(lock.piece);
    const auto isPlayed = [&](const SolutionMove& move) {
        return move.spin == lock.spin && std::ranges::is_permutation(move.cells, cells);
    };
    const auto played = std::ranges::find_if(m_plan, isPlayed);
    const bool isAsPlanned = played != m_plan.end() && played == m_plan.begin();
    const bool showsPlan = m_assignment.value().outlineStrength > 0;
    m_hasLeftOutlines |= showsPlan && !m_plan.empty() && played == m_plan.end();
    if (m_model.game().isOver())
        return;
    m_job.cancel();
    m_isLost = false;
    m_feedback = {};
    // If the pieces only came in another order, the other outlines stay while a new plan is made.
    if (isAsPlanned || (showsPlan && played != m_plan.end() && lock.rows.none()))
        m_plan.erase(played);
    else
        m_plan.clear();
    if (!isAsPlanned && showsPlan)
        planAgain();
    emit changed();
}

void ExerciseActivity::planAgain()
{
    m_job.run(
        [game = m_model.game(),
         guides = m_assignment.value().lesson.exercise.guides](const StopRequest& /*shouldStop*/) {
            const std::optional<Solution> guided = solve(game, guides, Detours::Forbidden);
            return guided ? guided : solve(game, guides);
        },
        [this](const std::optional<Solution>& plan) {
            m_plan = plan.value_or(Solution());
            m_isLost = !plan;
            emit changed();
        });
}

void ExerciseActivity::judge()
{
    m_job.cancel();
    const Attempt ended = attempt();
    m_feedback = m_course->judge(ended);
    m_isFeedbackGood = ended.isMet();
    if (m_feedback.text.isEmpty() && ended.game.status() == Status::Lost)
        m_feedback.text = GoalTexts::ofMiss(ended.game);
    if (m_hasLeftOutlines && ended.game.field().goalProgress().value().miss() == Miss::OutOfPieces)
        m_feedback.text = tr("A piece did not land in its outline.") + u' ' + m_feedback.text;
    ++m_tries;
    setStage(ended.isMet() ? Stage::Solved : Stage::Missed);
    if (m_feedback.then != Feedback::Then::WaitToGoOn)
        m_wait.start(ended.isMet() ? kTimeToSeeSuccess : (faultyCells().empty() ? kTimeToSeeMiss : kTimeToSeeHoles));
}

} // namespace stackwell
