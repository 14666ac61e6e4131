// Times the painting and the engine. Each figure stands beside a yardstick from the same run, because only their
// ratio carries over to another machine.

#include "board/board_view.h"
#include "main_window.h"
#include "random_play.h"
#include "running_copy.h"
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

constexpr QSize kUltraHd(3840, 2160);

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
Milliseconds slowestFrame(RunningCopy& copy, MainWindow& window, const QString& setup, const QList<Action>& keys)
{
    constexpr int kFrames = 40;
    std::vector<std::vector<Milliseconds>> frames(kFrames);
    auto* board = window.findChild<BoardView*>();
    for (int run = 0; run < 7; ++run) {
        window.startGame(setupFrom(setup));
        for (const Action key : keys)
            copy.tap(key);
        QCoreApplication::processEvents();
        copy.tap(Action::HardDrop);
        for (std::vector<Milliseconds>& times : frames) {
            times.push_back(timeOf([&] {
                board->animate();
                QCoreApplication::processEvents();
            }));
            copy.pass(8ms);
        }
    }
    Milliseconds slowest{};
    for (std::vector<Milliseconds>& times : frames) {
        std::ranges::sort(times);
        slowest = std::max(slowest, times[times.size() / 2]);
    }
    return slowest;
}

void benchPainting()
{
    const Sandbox sandbox;
    RunningCopy copy(sandbox);
    MainWindow window(copy.model, copy.keeper, copy.profile);
    window.resize(kUltraHd);
    window.show();
    QCoreApplication::processEvents();

    QImage screen(kUltraHd, QImage::Format_RGB32);
    const Milliseconds fill = medianOf(50, [&] { screen.fill(Qt::darkBlue); });
    std::printf("Painting at 3840 x 2160\n");
    report("yardstick: filling that many pixels", fill, fill);

    window.startGame(setupFrom("queue=T board=TTTT.JJJLL*12"));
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
    report("the whole well", medianOf(50, [&] { repaint(window.findChild<BoardView*>()); }), fill);
    report("the whole window", medianOf(50, [&] { repaint(&window); }), fill);
    report("slowest frame of a drop", slowestFrame(copy, window, "queue=T", {}), fill);
    report("slowest frame of a quad under a high stack",
           slowestFrame(copy, window, "queue=I board=.TTTT.JJLL*10/TTTTT.JJLL*4", {Action::Clockwise}), fill);
    report("slowest frame of a perfect clear",
           slowestFrame(copy, window, "queue=I board=TTTTT.JJLL*4", {Action::Clockwise}), fill);
}

void benchEngine()
{
    std::printf("Simulating a recorded game\n");
    for (const char* mode : {"zen", "classic", "retro", "arcade"}) {
        const Recording recording = steadyRecording(setupFrom(QString("mode=") + mode), 2000, 40ms);
        int pieces = 0;
        const Milliseconds time = medianOf(9, [&] { pieces = replay(recording).tally().pieces; });
        std::printf("  %-10s %10.0f pieces a second %10.0f x real time\n", mode, pieces / (time / 1s),
                    recording.records.back().time / time);
    }
}

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    benchPainting();
    benchEngine();
    return 0;
}
