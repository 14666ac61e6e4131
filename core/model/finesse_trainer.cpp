#include "finesse_trainer.h"

#include "game_feed.h"
#include "game_model.h"

#include <QStringLiteral>

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

namespace stackwell {

namespace {

constexpr int kMostMissesCounted = 5;
/// A drill is drawn with a weight of 1, plus this much for each miss.
constexpr int kWeightPerMiss = 12;

} // namespace

FinesseTrainer::FinesseTrainer(GameModel& model, QObject* parent)
    : QObject(parent)
    , m_model(model)
{
    // The connection is queued, because the model is still emitting its signals when a piece locks.
    connect(&model, &GameFeed::pieceLocked, this, &FinesseTrainer::judge, Qt::QueuedConnection);
}

void FinesseTrainer::start(const Setup& setup, const Handling& handling, const Misses& misses)
{
    m_model.start({}, setup, handling);
    m_random = Random(setup.seed);
    m_score = {};
    m_verdict = Verdict::None;
    m_piecesJudged = 0;
    listDrills(misses);
    drawDrill();
    deal();
}

FinesseTrainer::Misses FinesseTrainer::misses() const
{
    Misses all;
    for (const Drill& drill : m_drills) {
        if (drill.misses > 0)
            all.insert(nameOf(drill), drill.misses);
    }
    return all;
}

void FinesseTrainer::listDrills(const Misses& misses)
{
    m_drills.clear();
    const Rulebook& rulebook = m_model.game().rulebook();
    const Board empty(rulebook.fullSize());
    for (std::size_t shape = 0; shape < rulebook.setup().shapes.shapes.size(); ++shape) {
        std::set<Squares> outlines;
        for (std::size_t turns = 0; turns < kOrientationCount; ++turns) {
            const Squares& squares = rulebook.form(static_cast<ShapeId>(shape)).squares[turns];
            if (!outlines.insert(normalized(squares)).second)
                continue;
            const Bounds bounds = boundsOf(squares);
            for (int x = -bounds.left; x + bounds.right < empty.width(); ++x) {
                const Piece target{static_cast<ShapeId>(shape), static_cast<Orientation>(turns), {x, -bounds.bottom}};
                if (const std::optional<Route> route = bestRoute(empty, rulebook, {target}))
                    m_drills.push_back({target, *route});
            }
        }
    }
    for (Drill& drill : m_drills)
        drill.misses = std::clamp(misses.value(nameOf(drill)), 0, kMostMissesCounted);
}

QString FinesseTrainer::nameOf(const Drill& drill) const
{
    const Piece& piece = drill.target;
    return QStringLiteral("%1_%2_%3").arg(indexOf(piece.shape)).arg(indexOf(piece.orientation)).arg(piece.origin.x);
}

void FinesseTrainer::judge()
{
    if (!m_model.hasGame()
        || std::exchange(m_piecesJudged, m_model.game().tally().pieces) == m_model.game().tally().pieces)
        return;
    const Lock lock = m_model.game().field().lastLock().value();
    Drill& drill = m_drills[m_current];
    const Rulebook& rulebook = m_model.game().rulebook();
    m_pressesUsed = lock.presses;
    if (!std::ranges::is_permutation(rulebook.squaresOf(lock.piece), rulebook.squaresOf(drill.target)))
        m_verdict = Verdict::WrongPlace;
    else if (lock.isFinesseFault)
        m_verdict = Verdict::TooManyPresses;
    else if (std::exchange(m_verdict, Verdict::Right) <= Verdict::Right)
        drill.misses = std::max(0, drill.misses - 1); // Only a right first try cancels a miss.

    ++m_score.tries;
    if (m_verdict == Verdict::Right) {
        ++m_score.right;
        ++m_score.streak;
        drawDrill();
    } else {
        m_score.streak = 0;
        drill.misses = std::min(drill.misses + 1, kMostMissesCounted);
    }
    deal();
}

void FinesseTrainer::drawDrill()
{
    std::vector<std::size_t> pool;
    for (std::size_t i = 0; i < m_drills.size(); ++i) {
        if (i != m_current || m_drills.size() == 1)
            pool.insert(pool.end(), 1 + kWeightPerMiss * m_drills[i].misses, i);
    }
    m_current = pool[m_random.below(pool.size())];
}

void FinesseTrainer::deal()
{
    m_model.edit(ClearBoard{});
    m_model.edit(SetPieces{{}, {drill().target.shape}});
    emit changed();
}

} // namespace stackwell
