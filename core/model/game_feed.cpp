#include "game_feed.h"

#include <utility>

namespace stackwell {

namespace {

std::optional<Piece> anticipatedPiece(const Game& game)
{
    const Deadline nextFrame = game.nextDeadline();
    if (game.rulebook().rules().motion == MotionKind::Timed || !game.field().piece() || !nextFrame)
        return game.field().piece();
    Game ahead = game;
    ahead.skipTo(*nextFrame);
    return ahead.field().piece() ? ahead.field().piece() : game.field().piece();
}

} // namespace

bool isInDanger(const Game& game)
{
    constexpr int kWellRowsPerWarningRow = 5;
    const int rows = game.setup().size.height;
    return !game.isOver()
        && game.field().board().stackHeight() + game.field().incoming().rows() >= rows - rows / kWellRowsPerWarningRow;
}

GameFeed::GameFeed(Clock clock, QObject* parent)
    : QObject(parent)
    , m_clock(std::move(clock))
{
}

void GameFeed::setGame(std::optional<Game> game)
{
    m_game = std::move(game);
    m_shownPiece = m_game ? m_game->field().piece() : std::nullopt;
    m_reportedScore = m_game ? m_game->tally().score : 0;
    m_reportedLevel = m_game ? m_game->tally().level : 0;
    if (!m_game)
        setPhase(Phase::NoGame);
    emit gameReplaced();
}

void GameFeed::setPhase(Phase phase)
{
    if (std::exchange(m_phase, phase) != phase)
        emit phaseChanged(phase);
}

void GameFeed::announce(const Events& events)
{
    const std::optional<Piece> shownBefore = std::exchange(m_shownPiece, anticipatedPiece(game()));
    const Overloaded emitFor{
        [this](PieceAppeared) { emit pieceAppeared(); },
        [this](PieceMoved moved) { emit pieceMoved(moved.move); },
        [this](PieceHeld) { emit pieceHeld(); },
        [this](const PieceLocked& locked) {
            emit pieceLocked(locked.lock);
            if (locked.lock.rows.any())
                emit rowsCleared(locked.lock.rowCount());
        },
        [this](BoardEmptied) { emit boardEmptied(); },
        [this](Attacked) { emit attacked(); },
        [this](Edited) { emit edited(); },
        [](GarbageChanged) {},
        [](GameEnded) {},
    };
    for (const Event& event : events)
        std::visit(emitFor, event);
    if (const Points score = game().tally().score; std::exchange(m_reportedScore, score) != score)
        emit scoreChanged(score);
    if (const int level = game().tally().level; std::exchange(m_reportedLevel, level) != level)
        emit levelChanged(level);
    if (!events.empty() || m_shownPiece != shownBefore)
        emit stepped();
}

} // namespace stackwell
