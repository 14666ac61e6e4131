#include "bundled_shapes.h"
#include "finesse_trainer.h"
#include "game_model.h"
#include "key_script.h"
#include "practice_activity.h"
#include "random_play.h"
#include "running_copy.h"
#include "sandbox.h"
#include "scenario.h"
#include "suite.h"
#include "undo_history.h"

#include <QCoreApplication>
#include <QTest>

#include <array>

namespace stackwell {

UndoHistory& history(const RunningCopy& copy)
{
    return copy.doing<PracticeActivity>().history();
}

class PracticeTest : public QObject {
    Q_OBJECT

private slots:
    void gravityIsOffUntilAskedFor()
    {
        for (const QString& rules : ruleSetKeys()) {
            Game game = newGame("mode=practice queue=O rules=" + rules);
            const QString before = factsOf(game, "cells pieces");
            press(game, "60000ms");
            QCOMPARE(factsOf(game, "cells pieces"), before);
            game.edit(SetGravity{true});
            press(game, "30000ms");
            QVERIFY(game.tally().pieces > 0);
        }
    }

    void edits()
    {
        Game game = newGame("mode=practice queue=TIO");
        for (const Point cell : {Point{0, 0}, {4, 19}, {10, 0}})
            game.edit(PaintCell{cell, Cell(game.setup().queue[1])});
        QCOMPARE(factsOf(game, "board"), "board=I.........");
        game.edit(SetPieces{game.setup().queue[2], *parseQueue("SSZZLLJJ", tetrominoes())});
        QCOMPARE(factsOf(game, "shape hold next"), "shape=S hold=O next=SZZLL");
        press(game, "drop drop");
        game.edit(ClearBoard{});
        QCOMPARE(factsOf(game, "shape next board"), "shape=Z next=ZLLJJ board=");
    }

    void otherGamesTakeNoEdits()
    {
        Game game = newGame("mode=sprint");
        const Game before = game;
        game.edit(PaintCell{{0, 0}, Cell::garbage()});
        game.edit(SetGravity{false});
        QVERIFY(game == before);
    }

    void aHighPositionStays()
    {
        QCOMPARE(factsOf(newGame("mode=practice queue=T board=XXXXXXXXX.*22"), "y state"), "y=22 state=playing");
    }

    void undoTakesBackOneThingAtATime()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const auto state = [&] { return factsOf(copy.model().game(), "board shape hold next score combo"); };
        copy.start("mode=practice queue=IOT board=XXX....XXX");
        QStringList states{state()};
        for (const Action action : {Action::HardDrop, Action::Hold, Action::HardDrop}) {
            copy.tap(action);
            states.append(state());
        }
        copy.model().edit(PaintCell{{0, 5}, Cell::garbage()});
        copy.model().edit(PaintCell{{1, 5}, Cell::garbage(), true});
        states.append(state());

        for (const int index : {3, 2, 1, 0, 0}) {
            history(copy).undo();
            QCOMPARE(state(), states[index]);
        }
        for (const int index : {1, 2, 3, 4, 4}) {
            history(copy).redo();
            QCOMPARE(state(), states[index]);
        }
        copy.saveNow();
        history(copy).undo();
        history(copy).undo();
        copy.tap(Action::Left);
        QVERIFY(history(copy).canRedo());
        copy.tap(Action::HardDrop);
        QVERIFY(!history(copy).canRedo());

        // The save follows the new line, and undo reaches back through it.
        const QString left = state();
        const GameId id = copy.model().gameId();
        copy.leave();
        QVERIFY(copy.continueGame(id));
        QCOMPARE(state(), left);
        history(copy).undo();
        QCOMPARE(state(), states[2]);
        copy.model().stop();
        QCOMPARE(copy.profile.scores.book().totals().games, 0);
    }

    void takingOverKeepsAllButTheGoal()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const Timeline run(steadyRecording(setupFrom("mode=sprint goal=20"), 200));
        copy.open(PracticeActivity::fromPosition(copy.context, takenOver(run, run.end())));
        QCOMPARE(copy.model().game().tally().pieces, run.lastGame().tally().pieces - 1);
        const QString position = factsOf(copy.model().game(), "board next lines");
        for (int i = 0; i < 40; ++i)
            copy.tap(Action::HardDrop);
        QVERIFY(copy.model().isRunning() && history(copy).returnToPosition());
        history(copy).undo();
        QCOMPARE(factsOf(copy.model().game(), "board next lines"), position);
        copy.leave();
        QCOMPARE(copy.profile.savedGames().first().setup.mode, ModeId::Practice);
    }

    void aLostGameIsTakenOverWhileItCanStillBeSaved()
    {
        for (const QString& rules : ruleSetKeys()) {
            Game lost = newGame("mode=custom rules=" + rules);
            Recording recording =
                soloRecording({}, lost.setup(), {}, runKeyScript(*parseKeyScript("+down 900000ms"), lost));
            recording.records().push_back(closingRecord(lost));
            const Timeline run(recording);
            Game game = replay(takenOver(run, run.end()));
            press(game, "2000ms");
            QVERIFY(game.field().piece() && game.field().board().stackHeight() > 15);
        }
    }

    void paintedWorkIsNeverDropped()
    {
        const Sandbox sandbox;
        RunningCopy copy(sandbox);
        const Timeline run(steadyRecording(setupFrom(""), 5));
        copy.start("mode=practice");
        copy.model().edit(PaintCell{{0, 0}, Cell::garbage()});
        copy.open(PracticeActivity::fromPosition(copy.context, takenOver(run, run.end())));
        copy.start("mode=practice");
        copy.leave();
        QCOMPARE(copy.profile.savedGames().size(), 2);
    }

    void theTrainerRepeatsAMissAndDealsItMoreOften()
    {
        ManualClock clock;
        GameModel model(clock.clock());
        FinesseTrainer trainer(model);
        trainer.start(setupFrom("mode=practice seed=3"), {.arr = 0ms}, {});
        const auto perform = [&](const Route& route) {
            for (const Step step : route) {
                model.setKey(actionOf(step), KeyState::Pressed);
                clock.pass(step == Step::SlideLeft || step == Step::SlideRight ? 200ms : 10ms, model);
                model.setKey(actionOf(step), KeyState::Released);
            }
            model.setKey(Action::HardDrop, KeyState::Pressed);
            model.setKey(Action::HardDrop, KeyState::Released);
            QCoreApplication::processEvents();
        };
        const Piece weakSpot = trainer.drill().target;
        int dealt = 0;
        for (int i = 0; i < 300; ++i) {
            // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the trainer moves on to another.
            const Drill drill = trainer.drill();
            if (drill.target == weakSpot) {
                ++dealt;
                Route wasteful{Step::TapLeft, Step::TapRight};
                wasteful.insert(wasteful.end(), drill.route.begin(), drill.route.end());
                perform(wasteful);
                QCOMPARE(trainer.verdict(), FinesseTrainer::Verdict::TooManyPresses);
                QVERIFY(trainer.drill().target == weakSpot
                        && model.game().field().piece().value().shape == weakSpot.shape);
            }
            perform(drill.route);
            QCOMPARE(trainer.verdict(), FinesseTrainer::Verdict::Right);
        }
        // By chance alone, one drill of 162 would come about twice.
        QVERIFY(dealt > 30);
        QCOMPARE(trainer.misses().size(), 1);
    }
};

REGISTER_SUITE(PracticeTest)

} // namespace stackwell

#include "practice_test.moc"
