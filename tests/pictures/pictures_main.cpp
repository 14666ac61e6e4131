// pictures FOLDER
//
// Takes the manual's pictures from the real window. The built-in bot plays the games, from fixed seeds.

#include "board_view.h"
#include "bot.h"
#include "bot_games.h"
#include "effect_layer.h"
#include "exercise_activity.h"
#include "language.h"
#include "lesson_course.h"
#include "openers_activity.h"
#include "pilot.h"
#include "preferences_dialog.h"
#include "replay_activity.h"
#include "results_overlay.h"
#include "review_activity.h"
#include "running_window.h"
#include "sandbox.h"
#include "versus_activity.h"

#include <QApplication>
#include <QDir>
#include <QEventLoop>
#include <QPainter>
#include <QVariantAnimation>

using namespace stackwell;

namespace {

constexpr QSize kPictureSize(1080, 720);

class Photographer {
public:
    explicit Photographer(const QString& folder)
        : m_folder(folder)
    {
        m_app.profile.preferences.set(pref::kPlayerName, "Player");
        m_app.window.resize(kPictureSize);
    }

    void takeAll()
    {
        use(SchemeChoice::Dark);
        takeMarathon();
        takeSprint();
        takeLearning();
        takeVersus();
        takeRoundOfEight();
        takeFeedback();
        m_app.leave();
        save("home", shot(m_app.window));
        navigator().run(Command::Preferences);
        m_app.dialog<PreferencesDialog>().showPage(PreferencesDialog::Page::Look);
        save("appearance", shot(m_app.dialog<PreferencesDialog>()));
        takeScenes();
    }

private:
    Navigator& navigator() const { return m_app.window.navigator(); }
    void use(SchemeChoice scheme) { m_app.profile.preferences.set(pref::kScheme, scheme); }

    static Lock placePiece(GameModel& model, std::size_t width)
    {
        const Decision decision = decide(Position::of(model.game()).value(), {Aim::Attack, 1h, width}).value();
        for (Pilot pilot(model.game(), decision); const std::optional<Action> key = pilot.nextKey(model.game());)
            model.tap(*key);
        return model.game().field().lastLock().value();
    }

    /// Plays at least that many pieces, and then on until `isWorthSeeing` a lock.
    void play(int pieces, Duration pace, const std::function<bool(const Lock&)>& isWorthSeeing = {})
    {
        for (int placed = 1; m_app.model().isRunning(); ++placed) {
            m_app.pass(pace + (placed * 37 % 11) * pace / 9);
            const Lock lock = placePiece(m_app.model(), 3);
            if (placed >= pieces && (!isWorthSeeing || isWorthSeeing(lock)))
                return;
        }
    }

    QImage shot(QWidget& widget)
    {
        QCoreApplication::processEvents();
        navigator().backdrop().finish();
        for (EffectLayer* layer : widget.findChildren<EffectLayer*>())
            layer->animate();
        for (BoardView* board : widget.findChildren<BoardView*>())
            board->animate();
        for (QVariantAnimation* callout : widget.findChildren<QVariantAnimation*>())
            callout->setCurrentTime(callout->duration() / 2);
        return widget.grab().toImage();
    }

    void save(const QString& name, const QImage& image) const
    {
        if (!image.save(m_folder.filePath(name + ".jpg"), nullptr, 88))
            qFatal("Cannot write to %s", qPrintable(m_folder.path()));
    }

    void takeMarathon()
    {
        m_app.start("mode=marathon level=7 seed=5");
        play(40, 120ms, [](const Lock& lock) { return lock.backToBack && lock.stackHeight >= 5; });
        m_app.pass(130ms);
        save("play", shot(m_app.window));
        play(4, 120ms);
    }

    void takeSprint()
    {
        use(SchemeChoice::Light);
        for (const Duration pace : {330ms, 290ms, 300ms, 260ms}) {
            m_app.start("mode=sprint");
            m_app.pass(kCountdownLength);
            play(1000, pace);
        }
        QTRY_VERIFY(m_app.part<ResultsOverlay>().isVisible());
        m_app.pass(3s);
        save("results", shot(m_app.window));
        const Timeline game(m_app.model().closedRecording());
        navigator().run(Command::Scores);
        save("scores", shot(m_app.window));
        navigator().watch(game);
        m_app.doing<ReplayActivity>().leader().seek(game.end().time * 3 / 5);
        save("replay", shot(m_app.window));

        use(SchemeChoice::Dark);
        navigator().review(Timeline(botGame("mode=ultra seed=4", 70, 1)));
        QEventLoop loop;
        QObject::connect(&m_app.doing<ReviewActivity>(), &ReviewActivity::finished, &loop, &QEventLoop::quit);
        loop.exec();
        save("review", shot(m_app.window));
    }

    void takeLearning()
    {
        use(SchemeChoice::Light);
        navigator().visit(std::make_unique<OpenersActivity>(m_app.context));
        save("openers", shot(m_app.window));
        use(SchemeChoice::Dark);
        navigator().learn(std::make_unique<LessonCourse>(m_app.profile, Chapter::bundled(4), 2));
        auto& lesson = m_app.doing<ExerciseActivity>();
        QTRY_COMPARE(lesson.stage(), ExerciseActivity::Stage::Watching);
        lesson.proceed();
        save("lesson", shot(m_app.window));
    }

    void takeVersus()
    {
        m_app.profile.preferences.set(pref::kRival, RivalKind::Person);
        m_app.start("mode=versus seed=3");
        m_app.pass(kCountdownLength);
        MatchModel& match = m_app.doing<VersusActivity>().model();
        for (int turn = 0; match.isRunning(); ++turn) {
            m_app.pass(450ms);
            placePiece(match.well(WellIndex::Second), 1);
            const Lock lock = placePiece(match.well(WellIndex::First), 3);
            match.settle();
            if (turn > 25 && lock.sent >= 4)
                break;
        }
        m_app.pass(170ms);
        save("versus", shot(m_app.window));
    }

    void takeRoundOfEight()
    {
        m_app.profile.preferences.set(pref::kRival, RivalKind::Bot);
        m_app.profile.preferences.set(pref::kBotCount, pref::kBotCount.range.max);
        m_app.start("mode=versus seed=6");
        m_app.pass(kCountdownLength);
        MatchModel& match = m_app.doing<VersusActivity>().model();
        for (std::size_t turn = 0; turn < 24; ++turn) {
            m_app.pass(450ms);
            for (const WellIndex well : match.match().wells()) {
                if (const std::size_t index = indexOf(well); match.well(well).isRunning() && turn % (index + 3) != 0)
                    placePiece(match.well(well), 3 - index % 3);
            }
            match.settle();
        }
        m_app.pass(1s);
        save("eight", shot(m_app.window));
    }

    /// A quad, frame by frame.
    void takeFeedback()
    {
        m_app.start("mode=zen queue=ITSLOJ board=JJ......OO/JLL...SSOO/JJJLL.TTZZ*4");
        m_app.tap(Action::Clockwise);
        m_app.tap(Action::HardDrop);
        QList<QImage> frames;
        for (const Duration step : {20ms, 60ms, 80ms, 100ms, 140ms, 160ms}) {
            m_app.pass(step);
            frames.append(shot(navigator()));
        }
        save("feedback", sheetOf(frames, 3));
        m_app.start("mode=marathon level=10 seed=8");
        play(33, 100ms);
    }

    void takeScenes()
    {
        QList<QImage> scenes;
        for (int id = 0; id < kSceneCount; ++id)
            scenes.append(renderScene({static_cast<SceneId>(id)}, (id + id / 4) % 2 == 0 ? Scheme::Dark : Scheme::Light,
                                      kPictureSize));
        save("scenes", sheetOf(scenes, 4));
    }

    static QImage sheetOf(const QList<QImage>& images, int columns)
    {
        const QSize each = images.first().size() * 1.5 / columns;
        QImage sheet(each.width() * columns, each.height() * static_cast<int>(images.size()) / columns,
                     QImage::Format_RGB32);
        QPainter painter(&sheet);
        for (int i = 0; i < images.size(); ++i)
            painter.drawImage(i % columns * each.width(), i / columns * each.height(),
                              images[i].scaled(each, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        return sheet;
    }

    QDir m_folder;
    Sandbox m_sandbox;
    RunningWindow m_app{m_sandbox};
    Language m_language{m_app.profile.preferences};
};

} // namespace

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("LC_ALL", "en_GB.UTF-8");
    qputenv("LANGUAGE", "en");
    const QApplication application(argc, argv);

    Photographer(QCoreApplication::arguments().value(1, ".")).takeAll();
    return 0;
}
