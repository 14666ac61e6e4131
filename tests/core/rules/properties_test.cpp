#include "board_format.h"
#include "game_model.h"
#include "random_play.h"
#include "replay_player.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"
#include "undo_history.h"

#include <QDateTime>
#include <QTest>

#include <algorithm>
#include <vector>

namespace stackwell {

class PropertiesTest : public QObject {
    Q_OBJECT

    // The sanitizers slow these twentyfold, and look for other faults than more seeds would find.
    static constexpr std::uint64_t kSeeds = IS_SANITIZED ? 1 : 4;

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("words");
        for (const QString& words : variedSetups())
            QTest::newRow(qPrintable(words)) << words;
    }

    void init()
    {
        QFETCH_GLOBAL(const QString, words);
        m_recordings = {steadyRecording(setupFrom(words), 30)};
        for (std::uint64_t seed = 1; seed <= kSeeds; ++seed)
            m_recordings.push_back(randomRecording(setupFrom(words), Seed{seed}, 300));
    }

    void noSquareIsLostOrDoubled()
    {
        for (const Recording& recording : m_recordings)
            checkSquares(recording);
    }

    void slicingTimeChangesNothing()
    {
        Random random(Seed{3});
        for (const Recording& recording : m_recordings) {
            Game sliced(recording.setup, recording.handling());
            for (const Record& record : recording.records()) {
                while (!sliced.isOver() && sliced.time() < record.time)
                    sliced.advanceTo(std::min(record.time, sliced.time() + Duration(random.below(90'000))));
                play(sliced, record);
            }
            QVERIFY(sliced == replay(recording));
        }
    }

    void pausingChangesNothing()
    {
        const Recording& recording = m_recordings.front();
        ManualClock clock;
        GameModel model(clock.clock());
        model.start(recording.id, recording.setup, recording.handling());
        for (const Record& record : recording.records()) {
            clock.pass((record.time - model.game().time()) / 3, model);
            if (model.game().heldActions().isEmpty()) {
                model.pause();
                clock.pass(1234ms, model);
                model.resume();
            }
            clock.pass(record.time - model.game().time(), model);
            if (const auto* key = std::get_if<KeyChange>(&record.what))
                model.setKey(key->action, key->state);
        }
        QVERIFY(model.game() == replay(recording));
    }

    void aStoredGameComesBackExactly()
    {
        for (const Recording& recording : m_recordings) {
            const Result<DecodedRecording> decoded =
                decodeRecording(encodeRecording(recording, QDateTime::currentDateTimeUtc()));
            QVERIFY(decoded && !decoded->damage);
            QVERIFY(decoded->recording == recording);
            QVERIFY(closingRecord(replay(decoded->recording)) == recording.records().back());
        }
    }

    void seekingEqualsPlayingForward()
    {
        for (const Recording& recording : m_recordings) {
            ManualClock clock;
            GameModel idle(clock.clock());
            ReplayPlayer player(clock.clock());
            player.open(Timeline(recording));
            player.setSpeedPercent(800);
            player.play();
            while (player.isRunning()) {
                clock.pass(97ms, idle);
                player.catchUp();
                QVERIFY(player.game() == player.timeline().gameAt(player.position()));
            }
            QVERIFY(player.game() == replay(recording));
            for (int pieces = player.game().tally().pieces; player.position() != player.timeline().start();) {
                player.stepPiece(ReplayPlayer::StepDirection::Back);
                QVERIFY(std::exchange(pieces, player.game().tally().pieces) >= player.game().tally().pieces);
            }
            QCOMPARE(player.game().time(), 0s);
        }
    }

    void undoThenRedoChangesNothing()
    {
        const Timeline run(m_recordings.back());
        ManualClock clock;
        GameModel model(clock.clock());
        UndoHistory history(model);
        model.load(takenOver(run, run.positionAt(run.end().time / 2)));
        model.resume();
        Random random(Seed{5});
        for (int i = 0; i < 60; ++i) {
            const Action action = kActions[random.below(kActions.size())];
            model.setKey(action, KeyState::Pressed);
            clock.pass(Duration(random.below(900'000)), model);
            model.setKey(action, KeyState::Released);
            const std::array<Edit, 3> edits{PaintCell{{random.below(4), random.below(4)}, Cell::garbage()},
                                            SetGravity{i % 2 == 0}, SetPieces{ShapeId{1}, {ShapeId{0}}}};
            if (i % 5 == 0)
                model.edit(edits[random.below(edits.size())]);
            const Game before = model.game();
            const int steps = random.below(4);
            for (int step = 0; step < steps; ++step)
                history.undo();
            for (int step = 0; step < steps; ++step)
                history.redo();
            QVERIFY(model.game() == before);
        }
        const Result<DecodedRecording> stored = decodeRecording(encodeRecording(model.closedRecording(), {}));
        QVERIFY(stored && replay(stored->recording) == model.game());
    }

private:
    static int squaresOn(const Board& board)
    {
        int count = 0;
        for (const Row& row : settledRows(board))
            count += static_cast<int>(std::ranges::count_if(row, [](Cell cell) { return !cell.isEmpty(); }));
        return count;
    }

    static void checkSquares(const Recording& recording)
    {
        Game game(recording.setup, recording.handling());
        const int width = recording.setup.size.width;
        const auto stillToRise = [&] {
            const bool digs = game.rulebook().mode().goalKind == GoalKind::GarbageRows;
            return digs
                ? std::max(0, game.field().goalLeft().value_or(0) - std::min(10, recording.setup.size.height / 2))
                    * (width - 1)
                : 0;
        };
        int expected = squaresOn(game.field().board()) + stillToRise();
        for (const Record& record : recording.records()) {
            Events events = game.advanceTo(record.time);
            std::ranges::copy(play(game, record), std::back_inserter(events));
            for (const Event& event : events) {
                if (std::holds_alternative<BoardEmptied>(event))
                    expected = 0;
                if (const auto* locked = std::get_if<PieceLocked>(&event))
                    expected += keptSquares(game.rulebook(), locked->lock.piece) - width * locked->lock.rowCount();
            }
            // Retro's last piece locks on top of others.
            if (game.isOver() && game.rulebook().rules().topOut == TopOutRule::OverlapAtLock)
                return;
            QCOMPARE(squaresOn(game.field().board()) + stillToRise(), expected);
            QVERIFY(game.field().board().fullRows().none());
            QVERIFY(!game.field().piece() || game.field().canMove({}) || recording.setup.rules == RuleSetId::Retro);
        }
    }

    static int keptSquares(const Rulebook& rulebook, const Piece& piece)
    {
        return static_cast<int>(std::ranges::count_if(rulebook.squaresOf(piece), [&](Point square) {
            return rulebook.rules().keepsHiddenSquares || square.y < rulebook.setup().size.height;
        }));
    }

    std::vector<Recording> m_recordings;
};

REGISTER_SUITE(PropertiesTest)

} // namespace stackwell

#include "properties_test.moc"
