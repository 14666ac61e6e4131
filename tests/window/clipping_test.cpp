#include "bot_games.h"
#include "exercise_activity.h"
#include "language.h"
#include "lesson_course.h"
#include "lettering.h"
#include "openers_activity.h"
#include "results_overlay.h"
#include "review_activity.h"
#include "room_round_activity.h"
#include "round_overlay.h"
#include "trainer_activity.h"
#include "versus_activity.h"
#include "window_suite.h"

#include <QDir>
#include <QFontDatabase>
#include <QSignalSpy>
#include <QTabWidget>

namespace stackwell {

/// Shows every screen at its smallest, in every language. With STACKWELL_SCREENSHOTS set to a folder, it also leaves a
/// picture of each there.
class ClippingTest : public WindowSuite {
    Q_OBJECT

    static constexpr QSize kSmallestScreen{640, 480};
    static inline QStringList elided;
    static inline QtMessageHandler usualHandler = nullptr;

    static void noteMessage(QtMsgType type, const QMessageLogContext& context, const QString& text)
    {
        if (qstrcmp(context.category, lcElidedText().categoryName()) == 0)
            elided.append(text);
        else if (!text.contains("This plugin does not support"))
            usualHandler(type, context, text);
    }

    Navigator& navigator() { return app().window.navigator(); }

    void check(const QString& name, QWidget* window = nullptr)
    {
        window = window != nullptr ? window : &app().window;
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        // Each level of layouts answers in a pass of its own.
        for (int pass = 0; pass < 8; ++pass)
            QCoreApplication::processEvents();
        elided.clear();
        const QPixmap picture = window->grab();
        // The game's own controls elide, and Qt's just cut off.
        for (const QWidget* widget : window->findChildren<QWidget*>()) {
            const bool showsText = widget->inherits("QLabel") || widget->inherits("QAbstractButton");
            const bool isQts = !QByteArray(widget->metaObject()->className()).startsWith("stackwell::");
            if (showsText && isQts && widget->isVisible() && !widget->hasHeightForWidth()
                && widget->width() < widget->minimumSizeHint().width())
                elided.append(widget->property("text").toString());
        }
        for (const QString& text : std::as_const(elided)) {
            if (!m_clipped.join('\n').contains(": " + text))
                m_clipped.append(name + ": " + text);
        }
        if (const QString folder = qEnvironmentVariable("STACKWELL_SCREENSHOTS"); !folder.isEmpty())
            picture.save(QDir(folder).filePath(QString(QTest::currentDataTag()) + '-' + name + ".png"));
    }

    void checkHome()
    {
        check("home");
        const auto turnTo = [this](qsizetype card) { emit app().part<CardList>().cards().at(card)->started(); };
        for (const auto& [name, door] : {std::pair("play", 2), {"create", 5}, {"learn", 3}}) {
            navigator().run(Command::Home);
            turnTo(door);
            check(name);
        }
        turnTo(0);
        check("chapters");
        for (int chapter = 0; chapter < 8; ++chapter) {
            turnTo(chapter);
            check("chapter" + QString::number(chapter));
            navigator().run(Command::Back);
        }
    }

    void checkGames()
    {
        for (const char* mode : {"sprint", "retro", "arcade", "practice", "marathon"}) {
            app().start(QString("mode=") + mode);
            app().pass(3s);
            app().tap(Action::HardDrop);
            check(mode);
        }
        app().model().pause();
        check("pause");
        app().model().stop();
        QTRY_VERIFY(app().part<ResultsOverlay>().isVisible());
        check("results");
        app().open(std::make_unique<TrainerActivity>(app().context));
        check("trainer");
    }

    void checkReview(const QString& name, const Timeline& game)
    {
        navigator().review(game);
        QSignalSpy reviewed(&app().doing<ReviewActivity>(), &ReviewActivity::finished);
        QVERIFY(reviewed.wait(60'000));
        check(name);
    }

    void checkStudy()
    {
        navigator().watch(m_game);
        check("replay");
        checkReview("review", m_game);
        for (const auto& [name, command] :
             {std::pair("scores", Command::Scores), {"replays", Command::Replays}, {"insights", Command::Insights}}) {
            navigator().run(command);
            check(name);
        }
        navigator().visit(std::make_unique<OpenersActivity>(app().context));
        check("openers");
        for (const int lesson : {0, 7}) {
            navigator().learn(std::make_unique<LessonCourse>(app().profile, Chapter::bundled(0), lesson));
            QTRY_VERIFY(app().doing<ExerciseActivity>().stage() != ExerciseActivity::Stage::Preparing);
            if (app().doing<ExerciseActivity>().stage() == ExerciseActivity::Stage::Watching)
                app().doing<ExerciseActivity>().proceed();
            check("lesson" + QString::number(lesson));
        }
    }

    void checkVersus()
    {
        app().leave();
        navigator().run(Command::SetUpVersus);
        check("versus-setup");
        for (const int bots : {1, 7}) {
            app().profile.preferences.set(pref::kBotCount, bots);
            app().start("mode=versus");
            check("versus" + QString::number(bots));
            app().pass(3s);
            app().tap(Action::HardDrop);
            app().doing<VersusActivity>().resignRound();
            // Instead of waiting for the card.
            for (QTimer* delay : navigator().currentScreen()->findChildren<QTimer*>(Qt::FindDirectChildrenOnly))
                delay->setInterval(0);
            QTRY_VERIFY(app().part<RoundOverlay>().isVisible());
            check("round" + QString::number(bots));
            const Timeline round = *app().profile.replays.open(app().profile.replays.list().first().summary.id);
            navigator().watch(round);
            check("match-replay" + QString::number(bots));
            checkReview("match-review" + QString::number(bots), round);
        }
        navigator().run(Command::JoinRoom);
        check("join");
        navigator().run(Command::HostRoom);
        RoomGuest& guest = *app().doing<RoomActivity>().guest();
        QTRY_VERIFY(guest.isLeader());
        guest.lead(AddBot{1});
        QTRY_COMPARE(guest.room().members.size(), 2);
        check("room");
        guest.setReady(true);
        QTRY_VERIFY(app().isDoing<RoomRoundActivity>());
        navigator().run(Command::Pause);
        check("room-menu");
    }

    void checkDialogs()
    {
        const QList<std::pair<QString, std::function<void()>>> openers{
            {"custom", [this] { emit navigator().customGameWanted({}); }},
            {"preferences", [this] { navigator().run(Command::Preferences); }},
            {"shapes", [this] { navigator().run(Command::ShapeEditor); }},
            {"help", [this] { navigator().run(Command::HowToPlay); }}};
        for (const auto& [name, open] : openers) {
            open();
            auto& dialog = app().dialog<QDialog>();
            dialog.resize(kSmallestScreen);
            auto* tabs = dialog.findChild<QTabWidget*>();
            for (int page = 0; page < (tabs != nullptr ? tabs->count() : 1); ++page) {
                if (tabs != nullptr)
                    tabs->setCurrentIndex(page);
                check(name + QString::number(page), &dialog);
            }
            dialog.reject();
        }
    }

    const Timeline m_game{botGame("mode=ultra seed=4", 8, 1, 5)};
    QStringList m_clipped;

private slots:
    void initTestCase()
    {
        if (!QFontDatabase::hasFamily("Noto Sans") || !QFontDatabase::hasFamily("Noto Sans CJK JP"))
            QSKIP("The widths are those of the Noto fonts, which are missing.");
        QApplication::setFont(QFont("Noto Sans", 9));
    }

    void noTextIsClipped_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString& code : IS_SANITIZED ? QStringList{"he"} : Language::available())
            QTest::newRow(qPrintable(code)) << code;
    }
    void noTextIsClipped()
    {
        QFETCH(const QString, code);
        QLoggingCategory::setFilterRules("stackwell.elided.debug=true");
        usualHandler = qInstallMessageHandler(noteMessage);
        const auto restore = qScopeGuard([] { qInstallMessageHandler(usualHandler); });
        app().profile.preferences.set(pref::kScenes, false);
        app().profile.preferences.set(pref::kPlayerName, "Ada");
        app().profile.preferences.set(pref::kLanguage, code);
        const Language language(app().profile.preferences);
        app().window.resize(1, 1);
        RunningWindow::activate(app().window);

        m_clipped.clear();
        checkHome();
        checkDialogs();
        checkGames();
        checkStudy();
        checkVersus();
        for (const QString& text : std::as_const(m_clipped))
            qInfo().noquote() << text;
        QCOMPARE(m_clipped.size(), 0);
    }
};

REGISTER_SUITE(ClippingTest)

} // namespace stackwell

#include "clipping_test.moc"
