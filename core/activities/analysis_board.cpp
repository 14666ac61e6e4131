#include "analysis_board.h"

#include "pilot.h"

#include <algorithm>

namespace stackwell {

namespace {

/// As many as the engine sees, and one to show what came of them.
constexpr std::size_t kMostPlayedMovesShown = 7;

} // namespace

AnalysisBoard::AnalysisBoard(const Clock& clock, QObject* parent)
    : QObject(parent)
    , m_model(clock)
{
    m_model.setHidesStackInPause(false);
    connect(&m_model, &GameModel::pieceLocked, this, &AnalysisBoard::judge);
}

std::size_t AnalysisBoard::lengthOf(Line line) const
{
    return line == Line::Played ? m_played.size() : movesOf(line).size();
}

bool AnalysisBoard::needsHold() const
{
    if (m_target.empty() || !m_model.game().field().piece())
        return false;
    const ShapeId wanted =
        m_line == Line::Played ? m_played[m_step].lock.piece.shape : movesOf(m_line)[m_step].placement.piece.shape;
    return wanted != m_model.game().field().piece().value().shape;
}

Clear AnalysisBoard::lastClear() const
{
    const std::optional<Lock> lock = m_step > 0 && m_model.hasGame() ? m_model.game().field().lastLock() : std::nullopt;
    return lock ? Clear{lock->rowCount(), lock->spin, lock->perfectClear} : Clear();
}

void AnalysisBoard::show(std::shared_ptr<const Timeline> timeline, const Viewpoint& viewpoint,
                         std::span<const ReviewedMove> moves)
{
    m_job.cancel();
    m_timeline = std::move(timeline);
    m_viewpoint = viewpoint;
    m_judgement = moves.front().judgement;
    m_tried.reset();
    m_played.clear();
    for (const ReviewedMove& move : moves.first(std::min(moves.size(), kMostPlayedMovesShown)))
        m_played.push_back(move.played);
    // The line of a missed payoff has made its point there.
    if (m_judgement && m_judgement->finding && m_judgement->finding->isMissedPayoff())
        m_judgement->line.resize(m_judgement->finding->pieces);
    if (m_judgement && m_judgement->isStall())
        m_judgement->line.clear();
    showLine(Line::Played);
}

void AnalysisBoard::clear()
{
    m_job.cancel();
    m_played.clear();
    m_judgement.reset();
    m_tried.reset();
    m_target.clear();
    m_step = 0;
    m_isTrying = false;
    m_model.clear();
    emit changed();
}

void AnalysisBoard::showLine(Line line, std::size_t step)
{
    if (lengthOf(line) == 0)
        return;
    m_isTrying = false;
    m_line = line;
    m_step = std::min(step, lengthOf(line));
    m_target.clear();
    if (line != Line::Played) {
        m_model.load(playOut(movesOf(line)));
    } else if (m_step < m_played.size()) {
        m_model.load(takenOver(*m_timeline, m_played[m_step].before));
        m_target = m_model.game().rulebook().squaresOf(m_played[m_step].lock.piece);
    } else {
        // The move that ended a game has no position after it that could be played on.
        const bool endsGame = m_timeline->gameAt(m_played.back().after).isOver();
        if (endsGame)
            return showLine(line, m_step - 1);
        m_model.load(takenOver(*m_timeline, m_played.back().after));
    }
    emit changed();
}

void AnalysisBoard::startTrying(const Handling& handling)
{
    if (m_played.empty())
        return;
    m_job.cancel();
    m_line = Line::Played;
    m_step = 0;
    m_target.clear();
    m_model.load(takenOver(*m_timeline, m_played.front().before));
    m_model.setHandling(handling);
    m_isTrying = true;
    m_model.resume();
    emit changed();
}

const std::vector<Decision>& AnalysisBoard::movesOf(Line line) const
{
    static const std::vector<Decision> kNone;
    if (line == Line::Engine)
        return m_judgement ? m_judgement->line : kNone;
    return m_tried ? m_tried->playedLine : kNone;
}

/// Makes the line's moves up to the present step, and aims at the next.
Recording AnalysisBoard::playOut(std::span<const Decision> line)
{
    Recording recording = takenOver(*m_timeline, m_played.front().before);
    std::vector<Record>& records = recording.records();
    dropResults(records);
    Game game = replay(recording);
    play(game, records.emplace_back(Record{game.time(), kBotHandling}));
    // The line was planned without the garbage that rises on the way, and lies that much higher for it.
    int rowsRisen = 0;
    for (std::size_t step = 0; step <= m_step && step < line.size(); ++step) {
        while (!game.field().piece() && !game.isOver())
            game.skipTo(game.nextDeadline().value());
        const Placement& planned = line[step].placement;
        const Squares cells = translated(game.rulebook().squaresOf(planned.piece), {0, rowsRisen});
        const std::optional<Position> position = Position::of(game);
        const std::optional<Decision> move =
            position ? position->decisionFor(planned.piece.shape, cells, planned.spin) : std::nullopt;
        if (!move || step == m_step) {
            m_target = move ? cells : Squares();
            m_step = step;
            break;
        }
        const int garbageBefore = garbageRowsOf(position->boardAfter(move->placement.piece));
        carryOut(game, *move, &records);
        rowsRisen += std::max(0, garbageRowsOf(game.field().board()) - garbageBefore);
    }
    records.push_back(closingRecord(game));
    return recording;
}

void AnalysisBoard::judge(const Lock& lock)
{
    if (!std::exchange(m_isTrying, false))
        return;
    // The model is still announcing this lock.
    QMetaObject::invokeMethod(
        this, [this] { m_isTrying ? void() : m_model.pause(); }, Qt::QueuedConnection);
    const Position position = m_viewpoint.positionIn(m_timeline->gameAt(m_played.front().before));
    const Decision tried{lock.piece.shape != position.piece.piece.shape, {lock.piece, lock.spin, {}}};
    // The review knows what came of the move that was played, and the same move must not get two verdicts.
    const std::optional<Judgement> known =
        isSameMove(position.rulebook, tried.placement, m_played.front().decision().placement) && m_judgement
            && !m_judgement->isStall()
        ? m_judgement
        : std::nullopt;
    m_job.run([position, tried, known,
               aim = m_viewpoint.aim](const StopRequest&) { return known ? *known : judgeMove(position, tried, aim); },
              [this](const Judgement& judgement) {
                  m_tried = judgement;
                  showLine(Line::Tried);
                  emit judged();
              });
}

} // namespace stackwell
