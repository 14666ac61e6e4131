#include "random_play.h"

#include "bundled_shapes.h"
#include "scenario.h"
#include "setup_format.h"

#include <limits>
#include <optional>

namespace stackwell {

namespace {

class Recorder {
public:
    Recorder(Setup setup, const Handling& handling)
        : m_game(setup, handling)
        , m_recording(
              soloRecording(GameId{static_cast<std::uint64_t>(m_game.setup().seed) + 1}, std::move(setup), handling))
    {
    }

    Game& game() { return m_game; }

    void setKey(Time time, Action action, KeyState state)
    {
        m_game.skipTo(time);
        if (m_game.accepts(action, state))
            play(m_game, m_recording.records().emplace_back(Record{time, KeyChange{action, state}}));
    }

    void tap(Action action, Duration length)
    {
        setKey(m_game.time() + length / 2, action, KeyState::Pressed);
        setKey(m_game.time() + length / 2, action, KeyState::Released);
    }

    Recording finish()
    {
        m_recording.records().push_back(closingRecord(m_game));
        return m_recording;
    }

private:
    Game m_game;
    Recording m_recording;
};

/// Lower is better.
int costOf(const Game& game, const Piece& landed)
{
    Board board = game.field().board();
    int cost = 0;
    for (const Point square : game.rulebook().squaresOf(landed)) {
        board.set(square, Cell::garbage());
        cost += 2 * square.y;
    }
    board.removeRows(board.fullRows());
    for (int x = 0, heightBefore = 0; x < board.width(); ++x) {
        int height = 0;
        for (int y = board.stackHeight() - 1; y >= 0; --y) {
            if (height == 0 && !board.isFree({x, y}))
                height = y + 1;
            cost += height > 0 && board.isFree({x, y}) ? 14 : 0;
        }
        cost += x > 0 ? 2 * std::abs(height - heightBefore) : 0;
        heightBefore = height;
    }
    return cost;
}

Piece bestPlace(const Game& game, const Piece& piece)
{
    std::pair best(std::numeric_limits<int>::max(), piece);
    for (std::size_t turns = 0; turns < kOrientationCount; ++turns) {
        for (int x = -1; x < game.setup().size.width; ++x) {
            const Piece above{piece.shape, static_cast<Orientation>(turns), {x, piece.origin.y - 2}};
            if (!fits(game.field().board(), game.rulebook().form(piece.shape), above))
                continue;
            if (const int cost = costOf(game, game.field().landing(above)); cost < best.first)
                best = {cost, above};
        }
    }
    return best.second;
}

} // namespace

QStringList variedSetups()
{
    QStringList setups{"mode=endless level=20",
                       "mode=marathon kicks=srs+",
                       "mode=dig goal=100 size=4x8",
                       "mode=retro level=19",
                       "mode=arcade level=500",
                       "mode=custom rules=arcade randomizer=bag goal=5",
                       "mode=custom no-hold fall-ms=1 randomizer=history shapes=all"};
    for (const QString& key : modeKeys())
        setups.append("mode=" + key);
    for (const QString& shapes : bundledShapeSetKeys()) {
        const bool isWide = shapes == "pentominoes" || shapes == "all";
        for (const char* played : {"classic", "zen"}) {
            for (const char* size : {isWide ? "5x8" : "4x8", "10x20", "32x40"})
                setups.append(QString("mode=%1 shapes=%2 size=%3").arg(played, shapes, size));
        }
    }
    return setups;
}

Recording randomRecording(Setup setup, Seed seed, int keyCount)
{
    Random random(seed);
    const auto oneOf = [&](std::initializer_list<Duration> choices) {
        return choices.begin()[random.below(choices.size())];
    };
    setup.seed = seed;
    Recorder recorder(
        std::move(setup),
        {oneOf({0ms, 60ms, 167ms}), oneOf({0ms, 1ms, 33ms}), oneOf({0ms, 40ms}), SoftDropFactor{random.below(3) * 10}});
    Time time = -500ms;
    for (int i = 0; i < keyCount && !recorder.game().isOver(); ++i) {
        time += Duration(random.below(oneOf({1us, 30ms, 100ms, 600ms}).count()));
        const Action action = kActions[random.below(kActions.size())];
        recorder.setKey(time, action,
                        recorder.game().heldActions().contains(action) ? KeyState::Released : KeyState::Pressed);
    }
    return recorder.finish();
}

Recording steadyRecording(Setup setup, int pieceCount, Duration timePerKey)
{
    Recorder recorder(std::move(setup), {});
    Game& game = recorder.game();
    const Action dropKey = game.rulebook().allows(Action::HardDrop) ? Action::HardDrop : Action::SoftDrop;
    const Action firstKeyOfTurn = game.setup().rules == RuleSetId::Modern ? Action::Clockwise : Action::SoftDrop;
    while (game.tally().pieces < pieceCount && !game.isOver()) {
        const std::optional<Piece> piece = game.field().piece();
        if (!piece) {
            game.skipTo(game.nextDeadline().value_or(0s));
            continue;
        }
        const int piecesBefore = game.tally().pieces;
        const auto isInPlay = [&] { return game.tally().pieces == piecesBefore && !game.isOver(); };
        const Piece place = bestPlace(game, *piece);
        for (int tries = 0; tries < game.setup().size.width + 6 && isInPlay(); ++tries) {
            const Piece now = game.field().piece().value_or(place);
            if (now.orientation != place.orientation)
                recorder.tap(tries == 0 ? firstKeyOfTurn : Action::Clockwise, timePerKey);
            else if (now.origin.x != place.origin.x)
                recorder.tap(now.origin.x < place.origin.x ? Action::Right : Action::Left, timePerKey);
        }
        while (isInPlay())
            recorder.tap(dropKey, timePerKey);
    }
    return recorder.finish();
}

Recording unattendedPractice(Duration length)
{
    return soloRecording({}, setupFrom("mode=practice rules=classic size=4x8 fall-ms=1"), {},
                         {{0s, Edit(SetGravity{true})}, {length, GameResult()}});
}

} // namespace stackwell
