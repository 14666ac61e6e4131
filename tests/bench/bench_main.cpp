// Times the painting and the engine. Each figure stands beside a yardstick from the same run, because only their
// ratio carries over to another machine.

#include "board_view.h"
#include "bot_games.h"
#include "bundled_shapes.h"
#include "effect_layer.h"
#include "kernels.h"
#include "opener_book_format.h"
#include "opener_training.h"
#include "perfect_clear.h"
#include "puzzles.h"
#include "queue_pattern.h"
#include "random_play.h"
#include "recording_format.h"
#include "replay_activity.h"
#include "replay_file.h"
#include "replay_player.h"
#include "review.h"
#include "running_window.h"
#include "scenario.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QImage>

#include <algorithm>
#include <cstdio>
#include <functional>
#include <vector>

using namespace stackwell;

namespace {

using Milliseconds = std::chrono::duration<double, std::milli>;

Milliseconds timeOf(const std::function<void()>& work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return std::chrono::nanoseconds(timer.nsecsElapsed());
}

Milliseconds medianOf(int runs, const std::function<void()>& work)
{
    std::vector<Milliseconds> times(runs);
    std::ranges::generate(times, [&] { return timeOf(work); });
    std::ranges::sort(times);
    return times[times.size() / 2];
}

void report(const char* what, Milliseconds time, Milliseconds yardstick)
{
    std::printf("  %-48s %9.3f ms %8.2f x\n", what, time.count(), time / yardstick);
}

/// The frames of one effect; each one's time is its median over several runs, and the slowest counts.
Milliseconds slowestFrame(RunningWindow& copy, const QString& setup, const QList<Action>& keys)
{
    constexpr int kFrames = 70;
    std::vector<std::vector<Milliseconds>> frames(kFrames);

    for (int run = 0; run < 7; ++run) {
        // Or the limit on flashes would leave the effect out.
        copy.pass(1s);
        copy.start(setup);
        copy.window.navigator().backdrop().finish();
        auto* board = &copy.part<BoardView>();
        for (const Action key : keys)
            copy.tap(key);
        QCoreApplication::processEvents();
        copy.tap(Action::HardDrop);
        for (std::vector<Milliseconds>& times : frames) {
            times.push_back(timeOf([&] {
                board->animate();
                copy.part<EffectLayer>().animate();
                QCoreApplication::processEvents();
            }));
            copy.pass(16ms);
        }
    }
    Milliseconds slowest{};
    for (std::vector<Milliseconds>& times : frames) {
        std::ranges::sort(times);
        slowest = std::max(slowest, times[times.size() / 2]);
    }
    return slowest;
}

void benchPainting(QSize size)
{
    const Sandbox sandbox;
    RunningWindow copy(sandbox);
    MainWindow& window = copy.window;
    window.resize(size);
    copy.profile.preferences.set(pref::kEffectsStrength, 100);
    QCoreApplication::processEvents();

    QImage screen(size, QImage::Format_RGB32);
    const Milliseconds fill = medianOf(50, [&] { screen.fill(Qt::darkBlue); });
    std::printf("Painting at %d x %d\n", size.width(), size.height());
    report("yardstick: filling that many pixels", fill, fill);

    copy.start("queue=T board=TTTT.JJJLL*12");
    window.navigator().backdrop().finish();
    int moves = 0;
    report("one move",
           medianOf(200,
                    [&] {
                        copy.tap(++moves % 2 == 0 ? Action::Left : Action::Right);
                        QCoreApplication::processEvents();
                    }),
           fill);
    const auto repaint = [](QWidget* widget) {
        for (QWidget* part : widget->findChildren<QWidget*>() + QWidgetList{widget})
            part->update();
        QCoreApplication::processEvents();
    };
    report("the whole well", medianOf(50, [&] { repaint(&copy.part<BoardView>()); }), fill);
    report("the whole window", medianOf(50, [&] { repaint(&window); }), fill);
    const auto restart = [&] {
        window.navigator().run(Command::Restart);
        QCoreApplication::processEvents();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    };
    report("a scene, on another thread", medianOf(5, [&] { renderScene({SceneId::Cavern}, Scheme::Dark, size); }),
           fill);
    report("a restart, with its new screen", medianOf(20, restart), fill);
    report("slowest frame of a drop", slowestFrame(copy, "queue=T", {}), fill);
    report("slowest frame of a quad under a high stack",
           slowestFrame(copy, "queue=I board=.TTTT.JJLL*10/TTTTT.JJLL*4", {Action::Clockwise}), fill);
    report("slowest frame of a perfect clear", slowestFrame(copy, "queue=I board=TTTTT.JJLL*4", {Action::Clockwise}),
           fill);
}

void benchEngine()
{
    std::printf("Simulating a recorded game\n");
    for (const char* mode : {"zen", "classic", "retro", "arcade"}) {
        const Recording recording = steadyRecording(setupFrom(QString("mode=") + mode), 2000, 40ms);
        int pieces = 0;
        const Milliseconds time = medianOf(9, [&] { pieces = replay(recording).tally().pieces; });
        std::printf("  %-10s %10.0f pieces a second %10.0f x real time\n", mode, pieces / (time / 1s),
                    recording.records().back().time / time);
    }
}

void benchSearch()
{
    std::printf("Searching\n");
    const TetrominoQueue queue = *parseTetrominoes("IOLJSZ");
    for (const Kernels& each : availableKernels()) {
        std::uint64_t nodes = 0;
        const Milliseconds time = medianOf(3, [&] { nodes = each.perft({}, queue); });
        std::printf("  perft IOLJSZ, %-10s %8.0f million nodes a second\n", std::string(each.name).c_str(),
                    static_cast<double>(nodes) / (time / 1us));
    }
    // A narrow search makes a person's kind of mistakes, which take the review longest.
    const Timeline game(botGame("mode=versus seed=1", 100, 1));
    std::printf("  review of 100 pieces     %8.0f ms\n",
                medianOf(3, [&] { reviewGame(game, {&bundledOpenerBook()}); }).count());
}

/// How long the player waits for the next exercise.
void benchLearning()
{
    const auto print = [](const char* what, std::vector<Milliseconds> times) {
        std::ranges::sort(times);
        std::printf("  %-24s median %5.0f ms, 99th percentile %5.0f ms, slowest %5.0f ms\n", what,
                    times[times.size() / 2].count(), times[times.size() * 99 / 100].count(), times.back().count());
    };
    std::printf("Making an exercise\n");
    std::vector<Milliseconds> times;
    for (std::uint64_t seed = 0; seed < 600; ++seed)
        times.push_back(timeOf([seed] { solve(makePuzzle({Seed{seed}}, tetrominoes()).exercise); }));
    print("a puzzle", std::exchange(times, {}));
    for (const Opener& opener : bundledOpenerBook()) {
        for (std::uint64_t seed = 0; seed < 10; ++seed)
            times.push_back(
                timeOf([&] { withWorkableBags(openerExercise(opener, tetrominoes()), Seed{seed}).value(); }));
        print(opener.id.c_str(), std::exchange(times, {}));
    }
}

/// What the process holds, where the system says.
double residentMiB()
{
    const QList<QByteArray> pages = bytesOf("/proc/self/statm").split(' ');
    return pages.value(1).toDouble() / 256;
}

void benchReplays()
{
    const Sandbox sandbox;
    RunningWindow copy(sandbox);
    MainWindow& window = copy.window;
    std::printf("Replays, against one hour's\n");
    Milliseconds hourOpening{};
    Milliseconds hourSeeking{};
    for (const int hours : {1, 10}) {
        // Four keys a piece at this pace make two pieces a second.
        Recording recording = steadyRecording(setupFrom("mode=zen"), hours * 7200, 117ms);
        const QString path = sandbox.pathOf("long.stackwell");
        writeBytes(path, encodeRecording(recording, {}));
        const double before = residentMiB();
        window.navigator().watch(openReplayFile(path));
        ReplayPlayer& player = copy.doing<ReplayActivity>().well();
        player.pause();
        std::printf("  %.2f hours, %d pieces: a file of %lld KiB, %.1f MiB when open\n",
                    std::chrono::duration<double>(player.timeline().end().time) / 1h,
                    player.timeline().lastGame().tally().pieces, bytesOf(path).size() / 1024, residentMiB() - before);

        const Milliseconds opening = medianOf(5, [&] { static_cast<void>(openReplayFile(path)); });
        Random random(Seed{1});
        Milliseconds seeking{};
        for (int i = 0; i < 300; ++i) {
            const Time time(random.below(player.timeline().end().time.count()));
            seeking = std::max(seeking, medianOf(3, [&] {
                                   player.seek(time);
                                   QCoreApplication::processEvents();
                               }));
        }
        if (hours == 1)
            std::tie(hourOpening, hourSeeking) = std::pair(opening, seeking);
        report("opening", opening, hourOpening);
        report("slowest of 300 seeks, painting included", seeking, hourSeeking);
    }
}

/// Fifty full tables, each game with its replay, and ten named games with the player's own shapes.
void writeManyGames(const Sandbox& sandbox, quint64 count)
{
    Profile profile(sandbox.paths());
    ShapeSet own = setupFrom("shapes=pentominoes").shapes;
    own.shapes.pop_back();
    profile.shapes.save("own.shapes", own);
    ScoreBook book;
    for (quint64 id = 0; id < count; ++id) {
        const int table = static_cast<int>(id / 200);
        const SetupFields fields{{"mode", "custom"}, {"shapes", "own.shapes"}, {"goal", QString::number(table + 1)}};
        if (table < 10 && id % 200 == 0)
            profile.choices.saveCustomGame(QString("Game %1").arg(table), fields);
        const Setup setup = *parseSetup(fields, own);
        FinishedGame game = finishedMarathon(id + 1, static_cast<Points>(count - id));
        game.table = TableId(setup);
        book.add(game);
        writeBytes(profile.replays.pathOf(game.entry.id),
                   encodeRecording(soloRecording(game.entry.id, setup, {}, {{1s, GameResult()}}), game.entry.date));
        writeBytes(profile.replays.pathOf(game.entry.id).replace(".stackwell", ".starred"), {});
    }
    scoresFile(sandbox.paths().scoresFile()).update([&](IniContents& contents) { book.writeTo(contents); });
}

void benchManyGames()
{
    std::printf("With 10,000 games, against 200: how long the window is held up\n");
    QMap<QString, Milliseconds> yardsticks;
    for (const quint64 count : {200, 10'000}) {
        const Sandbox sandbox;
        writeManyGames(sandbox, count);
        std::optional<RunningWindow> copy;
        const auto measure = [&](const char* what, const std::function<void()>& work) {
            const Milliseconds time = timeOf([&] {
                work();
                QCoreApplication::processEvents();
            });
            if (yardsticks.contains(what))
                report(what, time, yardsticks[what]);
            yardsticks[what] = time;
        };
        measure("starting on Home", [&] { copy.emplace(sandbox); });
        measure("(in the background) reading every replay", [&] { copy.value().profile.replays.list(); });
        RunningWindow& running = copy.value();
        measure("the list of replays", [&] { running.window.navigator().run(Command::Replays); });
        measure("a star", [&] { running.profile.replays.setStarred(GameId{count}, false); });

        running.start("");
        running.tap(Action::HardDrop);
        measure("a game over", [&] { running.model().stop(); });
        running.profile.flush();
        measure("the high scores", [&] { running.window.navigator().run(Command::Scores); });
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    // Without arguments it runs them all.
    const auto isWanted = [](const char* name) {
        return QCoreApplication::arguments().size() == 1 || QCoreApplication::arguments().contains(name);
    };
    if (isWanted("replays"))
        benchReplays();
    if (isWanted("games"))
        benchManyGames();
    if (isWanted("painting")) {
        benchPainting({1920, 1080});
        benchPainting({3840, 2160});
    }
    if (isWanted("learning"))
        benchLearning();
    if (isWanted("engine")) {
        benchSearch();
        benchEngine();
    }
    return 0;
}
