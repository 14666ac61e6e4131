#include "bot_games.h"

#include "bot.h"
#include "pilot.h"
#include "plain_search.h"
#include "scenario.h"

namespace stackwell {

namespace {

/// Lets `choose` make that many moves, a third of a second apart.
Recording gameOf(const QString& words, int pieces, const std::function<Decision(const Position&, int)>& choose)
{
    Game game = newGame(words);
    Recording recording = soloRecording({}, game.setup(), {}, {});
    while (!game.isOver() && game.tally().pieces < pieces) {
        if (game.rulebook().rules().motion == MotionKind::Timed)
            game.skipTo(game.time() + 333ms);
        if (const std::optional<Position> position = Position::of(game))
            carryOut(game, choose(*position, game.tally().pieces), &recording.records());
        else
            game.skipTo(game.nextDeadline().value());
    }
    recording.records().push_back(closingRecord(game));
    return recording;
}

} // namespace

Recording botGame(const QString& words, int pieces, std::size_t width, int blunderAt)
{
    return gameOf(words, pieces, [=](const Position& position, int piece) {
        const std::vector<Decision> decisions = position.decisions();
        const auto holesAfter = [&](const Decision& it) {
            return Surface::of(position.boardAfter(it.placement.piece)).holes;
        };
        return piece == blunderAt
            ? std::ranges::max(decisions, {}, holesAfter)
            : decisions[search(position, decisions, aimOf(position.rulebook), {width}).value().index];
    });
}

Recording drawnGame(const QString& words, const QString& grids)
{
    const QStringList moves = grids.split(' ');
    return gameOf(words, static_cast<int>(moves.size()), [&](const Position& position, int piece) {
        const QStringList rows = moves[piece].split('/');
        Squares cells;
        QChar letter;
        for (int y = 0; y < rows.size(); ++y) {
            for (int x = 0; const QChar cell : rows[rows.size() - 1 - y]) {
                if (cell != '.') {
                    cells.push_back({x, y});
                    letter = cell;
                }
                ++x;
            }
        }
        for (const Decision& decision : position.decisions()) {
            if ((decision.placement.spin == Spin::Full) == letter.isLower()
                && std::ranges::is_permutation(position.rulebook.squaresOf(decision.placement.piece), cells))
                return decision;
        }
        qFatal("The move %s cannot be made", qPrintable(moves[piece]));
    });
}

} // namespace stackwell
