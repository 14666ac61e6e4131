#include "main_window.h"

#include "edit_menu.h"
#include "game_keeper.h"
#include "game_model.h"
#include "game_view.h"
#include "help_dialogs.h"
#include "key_hints.h"
#include "main_menu.h"
#include "play_screen.h"
#include "player_input.h"
#include "replay_file.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QDragEnterEvent>
#include <QDropEvent>
#include <QMenuBar>
#include <QMetaObject>
#include <QMimeData>
#include <QScreen>

#include <utility>

namespace stackwell {

namespace {

constexpr QSize kFirstWindowSize(900, 760);

QString droppedFile(const QMimeData& data)
{
    return data.urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(GameModel& model, GameKeeper& keeper, Profile& profile)
    : m_model(model)
    , m_profile(profile)
    , m_theme(new Theme(this, profile.preferences, profile.styles))
    , m_menu(new MainMenu(*menuBar(), profile.preferences))
    , m_screens(new Screens(model, keeper, profile))
    , m_editMenu(new EditMenu(*m_menu, model, m_screens->player(), m_screens->play(), *m_screens))
    , m_dialogs(new Dialogs(*m_screens, model, profile, this))
    , m_sound(profile.preferences)
    , m_gamepads(profile.preferences, this)
{
    setCentralWidget(m_screens);
    setAcceptDrops(true);
    connectMenu();
    connectInput();

    connect(m_screens, &Screens::screenChanged, &m_sound, [this] { m_sound.listenTo(m_screens->audibleGames()); });
    connect(m_screens, &Screens::screenChanged, this, &MainWindow::followState);
    connect(m_screens, &Screens::matchPhaseChanged, this, &MainWindow::followState);
    connect(&model, &GameModel::phaseChanged, this, &MainWindow::followState);
    connect(&profile.preferences, &Preferences::changed, this, &MainWindow::followState);

    if (!restoreGeometry(QByteArray::fromBase64(profile.preferences.get(pref::kWindowGeometry).toLatin1())))
        resize(kFirstWindowSize.boundedTo(screen()->availableSize() * 0.9));
    followState();
}

/// ~QWidget takes the focus away, which pauses the game, at a time when this is no longer a MainWindow.
MainWindow::~MainWindow()
{
    m_model.disconnect(this);
    m_screens->disconnect(this);
    m_profile.preferences.disconnect(this);
}

void MainWindow::startDevices()
{
    m_sound.start();
    m_gamepads.start();
}

void MainWindow::saveEverything()
{
    m_profile.preferences.set(pref::kWindowGeometry,
                              QString::fromLatin1(saveGeometry().toBase64(QByteArray::OmitTrailingEquals)));
    m_screens->saveNow();
}

bool MainWindow::event(QEvent* event)
{
    if (event->type() == QEvent::Paint && !std::exchange(m_hasShownFrame, true))
        QMetaObject::invokeMethod(this, &MainWindow::firstFrameShown, Qt::QueuedConnection);
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    saveEverything();
    QMainWindow::closeEvent(event);
}

void MainWindow::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::WindowStateChange)
        followState();
    if (event->type() == QEvent::FontChange)
        m_screens->scaleType();
    if (event->type() == QEvent::ActivationChange && !isActiveWindow())
        m_screens->activeModel().pause();
    QMainWindow::changeEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event)
{
    if (!droppedFile(*event->mimeData()).isEmpty() || decodeFumen(event->mimeData()->text()))
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    // Later, so that a message about a bad file does not keep the program that it came from waiting.
    const auto open = [this, path = droppedFile(*event->mimeData()), text = event->mimeData()->text()] {
        activateWindow();
        path.isEmpty() ? m_editMenu->openFumen(text) : m_screens->watch(openReplayFile(path));
    };
    QMetaObject::invokeMethod(this, open, Qt::QueuedConnection);
}

void MainWindow::connectMenu()
{
    const auto on = [this](MenuItem item, auto slot) { connect((*m_menu)[item], &QAction::triggered, this, slot); };
    on(MenuItem::NewGame, [this] { m_screens->newGame(); });
    on(MenuItem::Restart, [this] { m_screens->restart(); });
    on(MenuItem::Pause, [this] { m_screens->togglePause(); });
    on(MenuItem::EndGame, [this] { m_screens->activeModel().stop(); });
    on(MenuItem::Home, [this] { m_screens->showHome(); });
    on(MenuItem::Scores, [this] { m_dialogs->showScores(); });
    on(MenuItem::Replays, [this] { m_dialogs->showReplays(); });
    on(MenuItem::OpenReplay, [this] { m_dialogs->openReplay(); });
    on(MenuItem::Quit, &MainWindow::close);
    on(MenuItem::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(MenuItem::KeyHints, [this](bool areShown) { m_profile.preferences.set(pref::kKeyHints, areShown); });
    on(MenuItem::Mute, [this](bool isMute) { m_profile.preferences.set(pref::kMute, isMute); });
    on(MenuItem::Preferences, [this] { m_dialogs->showPreferences(); });
    on(MenuItem::ShapeEditor, [this] { m_dialogs->showShapeEditor(); });
    on(MenuItem::HowToPlay, [this] { m_dialogs->showHowToPlay(); });
    on(MenuItem::About, [this] { showAbout(this); });
    on(MenuItem::AboutQt, [] { QApplication::aboutQt(); });
    connect(m_menu, &MainMenu::opened, m_screens, &Screens::pause);
    connect(&m_screens->play(), &PlayScreen::pasteChosen, (*m_menu)[MenuItem::PasteFumen], &QAction::trigger);
}

void MainWindow::connectInput()
{
    auto* input = new PlayerInput(m_model, m_profile.preferences, this);
    input->watch(&m_screens->play());
    connect(input, &PlayerInput::commandPressed, this, &MainWindow::run);
    connect(input, &PlayerInput::deviceUsed, &m_screens->play().view().hints(), &KeyHints::showDevice);
    connect(m_screens, &Screens::commandPressed, this, &MainWindow::run);
    connect(&m_gamepads, &Gamepads::pluggedIn, this,
            [this] { m_screens->flash(tr("Gamepad: A chooses, B goes back, LB and RB move between controls")); });
}

void MainWindow::followState()
{
    const MainMenu& menu = *m_menu;
    const GameModel& model = m_screens->activeModel();
    menu[MenuItem::Restart]->setEnabled(model.hasGame());
    menu[MenuItem::Home]->setEnabled(!m_screens->isAtHome());
    menu[MenuItem::EndGame]->setEnabled(model.isInProgress());
    menu[MenuItem::Pause]->setEnabled(model.isInProgress());
    menu[MenuItem::Pause]->setChecked(model.phase() == GameModel::Phase::Paused);
    menu[MenuItem::FullScreen]->setChecked(isFullScreen());
    menu[MenuItem::Mute]->setChecked(m_profile.preferences.get(pref::kMute));
    menu[MenuItem::KeyHints]->setChecked(m_profile.preferences.get(pref::kKeyHints));
}

void MainWindow::run(Command command)
{
    if (QAction* action = m_menu->actionFor(command); action != nullptr && action->isEnabled())
        action->trigger();
}

} // namespace stackwell
