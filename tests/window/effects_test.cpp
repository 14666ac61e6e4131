#include "action.h"
#include "board_view.h"
#include "callout_panel.h"
#include "effect_layer.h"
#include "effects.h"
#include "game_time.h"
#include "preference_list.h"
#include "random.h"
#include "suite.h"
#include "window_suite.h"

#include <QImage>
#include <QRect>
#include <QScreen>
#include <QTest>
#include <QVariantAnimation>

#include <algorithm>
#include <chrono>
#include <vector>

namespace stackwell {

class EffectsTest : public WindowSuite {
    Q_OBJECT

private slots:
    void reducedMotionLeavesALockStill()
    {
        for (const bool isReduced : {false, true}) {
            app().profile.preferences.set(pref::kReducedMotion, isReduced);
            app().start("mode=practice");
            app().pass(2s);
            app().tap(Action::HardDrop);
            auto& board = app().part<BoardView>();
            board.animate();
            QCOMPARE(app().part<EffectLayer>().effects().empty(), isReduced);
            const QImage atOnce = board.grab().toImage();
            app().pass(1s);
            board.animate();
            QCOMPARE(board.grab().toImage() == atOnce, isReduced);
        }
    }

    void reducedMotionCountsInTheGameThatIsRunning()
    {
        app().start("queue=II board=XXX....XXX/X.XXXXXXXX");
        app().profile.preferences.set(pref::kReducedMotion, true);
        app().tap(Action::HardDrop);

        auto& callouts = app().part<CalloutPanel>();
        QVERIFY(callouts.texts().contains("Single"));
        const QImage called = callouts.grab().toImage();
        auto* fading = callouts.findChild<QVariantAnimation*>();
        fading->setCurrentTime(fading->duration() - 1);
        QCOMPARE(callouts.grab().toImage(), called);

        auto& board = app().part<BoardView>();
        const QImage atOnce = board.grab().toImage();
        app().pass(500ms);
        board.animate();
        QCOMPARE(board.grab().toImage(), atOnce);
    }

    void noEffectCoversASquareOrTheGhost()
    {
        app().start("mode=zen queue=IT board=JJ......OO/JJJLL.TTZZ*4");
        app().tap(Action::Clockwise);
        app().tap(Action::HardDrop);
        auto& layer = app().part<EffectLayer>();
        const auto& board = app().part<BoardView>();
        const QImage blank = [&] {
            QImage image(layer.size(), QImage::Format_ARGB32);
            image.fill(Qt::transparent);
            return image;
        }();
        for (int frame = 0; frame < 6; ++frame) {
            app().pass(50ms);
            layer.animate();
            QImage painted = blank;
            layer.render(&painted, {}, {}, {});
            QVERIFY(painted != blank);
            const CellGrid& grid = board.picture().grid();
            for (int i = 0; i < grid.rows * grid.columns; ++i) {
                const Point cell{i % grid.columns, i / grid.columns};
                const QRect area = grid.rectOf(cell).translated(board.mapTo(layer.parentWidget(), QPoint()));
                QVERIFY(board.picture().at(cell).paint.color == 0 || painted.copy(area) == blank.copy(area));
            }
        }
    }

    void aTrailIsWipedFromRowsThatTheStackHasReached()
    {
        app().start("mode=zen queue=IOT");
        app().window.navigator().backdrop().finish();
        auto& board = app().part<BoardView>();
        // The I's trail is wider than the O, which lands in it a frame later.
        for (int piece = 0; piece < 2; ++piece) {
            app().tap(Action::HardDrop);
            app().pass(40ms);
            board.animate();
            app().part<EffectLayer>().animate();
            QCoreApplication::processEvents();
        }
        const QRect area(board.mapTo(&app().window, QPoint()), board.size());
        const QImage shown = app().window.screen()->grabWindow(app().window.winId()).toImage();
        QCOMPARE(shown.copy(area).convertToFormat(QImage::Format_RGB32),
                 app().window.grab().copy(area).toImage().convertToFormat(QImage::Format_RGB32));
    }

    void noScreenFlashesMoreThanThreeTimesASecond()
    {
        app().start("mode=zen size=4x8 queue=" + QString(60, 'I'));
        auto& layer = app().part<EffectLayer>();
        Random random(Seed{1});
        std::vector<Duration> flashes;
        for (int piece = 0; piece < 60; ++piece) {
            app().pass(std::chrono::milliseconds(20 + random.below(400)));
            layer.clear();
            app().tap(Action::HardDrop);
            // However quick the play, each clear is seen to move.
            QVERIFY(!layer.effects().empty());
            if (std::ranges::any_of(layer.effects(),
                                    [](const Effect* it) { return dynamic_cast<const Beam*>(it) != nullptr; }))
                flashes.push_back(app().model().now().steady);
        }
        QVERIFY(flashes.size() > 20);
        for (std::size_t i = 3; i < flashes.size(); ++i)
            QVERIFY(flashes[i] - flashes[i - 3] > 1s);
    }
};

REGISTER_SUITE(EffectsTest)

} // namespace stackwell

#include "effects_test.moc"
