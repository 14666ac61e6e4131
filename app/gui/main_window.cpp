#include "main_window.h"

#include "about_dialog.h"
#include "activity_factory.h"
#include "browsing_activities.h"
#include "command_keys.h"
#include "command_table.h"
#include "cues.h"
#include "dialogs.h"
#include "fumen.h"
#include "hiding_menu_bar.h"
#include "home_activity.h"
#include "insights_activity.h"
#include "join_activity.h"
#include "key_labels.h"
#include "latin_shortcuts.h"
#include "main_menu.h"
#include "messages.h"
#include "opened_by_system.h"
#include "practice_activity.h"
#include "replay_activity.h"
#include "replay_file.h"
#include "replay_opener.h"
#include "room_activity.h"
#include "screen_list.h"
#include "theme.h"

#include <QApplication>
#include <QClipboard>
#include <QCloseEvent>
#include <QDropEvent>
#include <QLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>

#include <utility>

namespace stackwell {

namespace {

constexpr QSize kFirstWindowSize(1080, 760);
/// The window system needs a processor to put a painted frame on the screen, so other work waits this long.
constexpr std::chrono::milliseconds kTimeToShowFrame(40);

QStringList localFilesIn(const QMimeData& data)
{
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile())
            paths.append(url.toLocalFile());
    }
    return paths;
}

bool isLinkToReplay(const QString& text)
{
    return text.contains(u"jstris.jezevcik.com/replay") || text.contains(u"tetr.io/#R:", Qt::CaseInsensitive);
}

QString playByEarText(const Preferences& preferences)
{
    if (!preferences.get(pref::kPlaysByEar))
        return MainWindow::tr("Play by ear is off.");
    QStringList lines{MainWindow::tr("Play by ear is on. Begin with the first lesson, Zen or Practice.")};
    for (const Command command :
         {Command::SayPiece, Command::SayLanding, Command::SayHeights, Command::SayGaps, Command::SayQueue})
        lines.append(KeyLabels(preferences).firstOf(command) + u": "_s + CommandTable::nameOf(command));
    return lines.join(u'\n');
}

CommandHandler toggling(Preferences& preferences, const SwitchPreference& preference)
{
    return {.run = [=, &preferences] { preferences.set(preference, !preferences.get(preference)); },
            .isChecked = [=, &preferences] { return preferences.get(preference); }};
}

} // namespace

MainWindow::MainWindow(const ActivityContext& context, std::unique_ptr<Activity> first)
    : m_preferences(context.profile.preferences)
    , m_theme(new Theme(this, m_preferences, context.profile.styles))
    , m_navigator(new Navigator(context, screenList()))
    , m_menu(new MainMenu(*menuBar(), *m_navigator))
    , m_sound(m_preferences)
    , m_gamepads(m_preferences, this)
{
    // Under Wayland, Qt does not fall back on the application's name.
    setWindowTitle(QGuiApplication::applicationDisplayName());
    setCentralWidget(m_navigator);
    setAcceptDrops(true);
    answerCommands();
    new LatinShortcuts(this);
    new HidingMenuBar(this);
    connect(m_navigator, &Navigator::recordSet, &m_sound, [this] { m_sound.play(tonesOf(Cue::Record)); });
    new Dialogs(*m_navigator, this);
    connect(new OpenedBySystem(this), &OpenedBySystem::opened, this, &MainWindow::openLater);

    connect(new CommandKeys(context.clock, m_preferences, this), &CommandKeys::commandPressed, m_navigator,
            &Navigator::run);
    connect(&m_gamepads, &Gamepads::pluggedIn, this,
            [this] { m_navigator->flash(tr("Gamepad: A chooses, B goes back, LB and RB move between controls")); });
    connect(m_navigator, &Navigator::activityChanged, &m_sound,
            [this] { m_sound.listenTo(m_navigator->activity().audibleGames()); });
    m_preferences.onChange({pref::kMute, pref::kPlaysByEar, pref::kKeyHints, pref::kAllFigures}, m_menu,
                           &MainMenu::followCommands);

    if (!restoreGeometry(QByteArray::fromBase64(m_preferences.get(pref::kWindowGeometry).toLatin1())))
        resize(kFirstWindowSize.boundedTo(screen()->availableSize() * 0.9));
    m_navigator->open(std::move(first));
    // The scene is drawn on other threads while the window opens, for which it needs its size now.
    layout()->activate();
    m_navigator->backdrop().prepareDraft();
    connect(this, &MainWindow::firstFrameShown, &m_navigator->backdrop(), &Backdrop::replaceDraft);
}

/// ~QWidget takes the focus away, which would pause a game at a time when this is no longer a MainWindow.
MainWindow::~MainWindow()
{
    m_navigator->shutDown();
}

void MainWindow::startDevices()
{
    m_sound.start();
    m_gamepads.start();
    m_navigator->context().profile.replays.refresh();
}

void MainWindow::saveEverything()
{
    rememberGeometry();
    m_navigator->saveNow();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Paint && !std::exchange(m_hasShownFrame, true))
        QTimer::singleShot(kTimeToShowFrame, this, &MainWindow::firstFrameShown);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    rememberGeometry();
    event->setAccepted(m_navigator->mayQuit());
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        m_menu->followCommands();
    if (event->type() == QEvent::FontChange)
        m_navigator->scaleType();
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        m_navigator->activity().loseFocus();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (const QString text = event->mimeData()->text(); !localFilesIn(*event->mimeData()).isEmpty()
        || isOtherProgramsReplay(text) || looksLikePack(text) || mentionsInvite(text) || decodeFumen(text))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    openLater(localFilesIn(*event->mimeData()), event->mimeData()->text());
}

/// Later, so that a message about a bad file does not keep the program that it came from waiting.
void MainWindow::openLater(const QStringList& paths, const QString& text)
{
    const auto open = [this, paths, text] {
        // A question that is open belongs to the screen, which must not go from under it.
        if (QApplication::activeModalWidget() != nullptr)
            return;
        activateWindow();
        openGiven(paths, text);
    };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
}

void MainWindow::answerCommands()
{
    Navigator& navigator = *m_navigator;
    const auto playLastMode = [this, &navigator] {
        const ActivityContext& context = navigator.context();
        navigator.open(activityFor(context, context.profile.choices.setupFor(m_preferences.get(pref::kLastMode))));
    };
    navigator.answer(Command::NewGame, {playLastMode});
    navigator.answer(Command::Home,
                     {[&navigator] { navigator.open(std::make_unique<HomeActivity>(navigator.context())); }});
    navigator.answer(Command::Back, {[&navigator] { navigator.back(); }});
    navigator.answer(Command::Scores, {[&navigator] {
                         navigator.visit(std::make_unique<ScoresActivity>(navigator.activity().scoreTable()));
                     }});
    navigator.answer(Command::Replays, {[&navigator] {
                         using enum ReplayListActivity::List;
                         const auto* replay = qobject_cast<ReplayActivity*>(&navigator.activity());
                         navigator.browse(std::make_unique<ReplayListActivity>(
                             replay != nullptr && replay->recording().isImported() ? Imported : Own));
                     }});
    navigator.answer(Command::Insights,
                     {[&navigator] { navigator.browse(std::make_unique<InsightsActivity>(navigator.context())); }});
    navigator.answer(Command::SetUpVersus, {[&navigator] { navigator.visit(std::make_unique<MatchSetupActivity>()); }});
    navigator.answer(Command::HostRoom, {[&navigator] {
                         navigator.open(std::make_unique<RoomActivity>(navigator.context(), std::nullopt));
                     }});
    navigator.answer(Command::JoinRoom,
                     {[&navigator] { navigator.visit(std::make_unique<JoinActivity>(navigator.context())); }});
    navigator.answer(Command::AllFigures, toggling(m_preferences, pref::kAllFigures));
    navigator.answer(Command::PasteFumen, {[this] {
                         const QMimeData* copied = QGuiApplication::clipboard()->mimeData();
                         openGiven(copied != nullptr ? localFilesIn(*copied) : QStringList(),
                                   QGuiApplication::clipboard()->text());
                     }});
    navigator.answer(Command::Quit, {[this] { close(); }});
    navigator.answer(Command::FullScreen,
                     {.run = [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); },
                      .isChecked = [this] { return isFullScreen(); }});
    navigator.answer(Command::KeyHints, toggling(m_preferences, pref::kKeyHints));
    navigator.answer(Command::Mute, toggling(m_preferences, pref::kMute));
    CommandHandler byEar = toggling(m_preferences, pref::kPlaysByEar);
    byEar.run = [this, toggle = byEar.run] {
        toggle();
        m_navigator->flash(playByEarText(m_preferences));
    };
    navigator.answer(Command::PlayByEar, byEar);
    navigator.answer(Command::About, {[this] { showAbout(this); }});
    navigator.answer(Command::AboutQt, {[] { QApplication::aboutQt(); }});
}

void MainWindow::openGiven(const QStringList& paths, const QString& text)
{
    if (!paths.isEmpty())
        ReplayOpener(*m_navigator).openFiles(paths);
    else if (isOtherProgramsReplay(text))
        ReplayOpener(*m_navigator).openText(text);
    else if (looksLikePack(text))
        m_navigator->openPack(text);
    else if (mentionsInvite(text))
        m_navigator->join(findInvite(text));
    else if (isLinkToReplay(text))
        showError(this,
                  {tr("That is a link to a replay, and Stackwell downloads nothing. Save the replay from its site, and "
                      "open the file here.")});
    else
        openFumen(text);
}

void MainWindow::openFumen(const QString& text)
{
    Result<std::unique_ptr<Activity>> practice = PracticeActivity::fromFumen(m_navigator->context(), text);
    if (practice)
        m_navigator->open(std::move(*practice));
    else
        showError(this, {tr("The text cannot be opened: %1.").arg(practice.error().cause)});
}

void MainWindow::rememberGeometry()
{
    m_preferences.set(pref::kWindowGeometry,
                      QString::fromLatin1(saveGeometry().toBase64(QByteArray::OmitTrailingEquals)));
}

} // namespace stackwell
