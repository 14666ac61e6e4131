#include "main_window.h"

#include "dialogs/custom_game_dialog.h"
#include "dialogs/file_dialogs.h"
#include "dialogs/help_dialogs.h"
#include "edit_menu.h"
#include "game_keeper.h"
#include "game_model.h"
#include "home/home_screen.h"
#include "input/keyboard_input.h"
#include "main_menu.h"
#include "panels/key_hints.h"
#include "play/play_screen.h"
#include "preferences/preferences_dialog.h"
#include "replay/replays_dialog.h"
#include "replay_file.h"
#include "review/review_dialog.h"
#include "scores/scores_dialog.h"
#include "shapes/shape_editor_dialog.h"
#include "versus/versus_dialog.h"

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

#include <optional>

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
    , m_menu(new MainMenu(*menuBar(), profile.preferences))
    , m_screens(new Screens(model, keeper, profile))
    , m_editMenu(new EditMenu(*m_menu, model, m_screens->player(), m_screens->play().tools(), *m_screens))
{
    setCentralWidget(m_screens);
    setAcceptDrops(true);
    connectMenu();
    connectScreens();

    auto* input = new KeyboardInput(model, profile.preferences, this);
    input->watch(&m_screens->play());
    input->watch(this);
    connect(input, &KeyboardInput::commandPressed, this, &MainWindow::run);
    connect(&model, &GameModel::phaseChanged, this, &MainWindow::followState);
    connect(&profile.preferences, &Preferences::changed, this, &MainWindow::followState);

    if (!restoreGeometry(QByteArray::fromBase64(profile.preferences.get(pref::kWindowGeometry).toLatin1())))
        resize(kFirstWindowSize.boundedTo(screen()->availableSize() * 0.9));
    followState();
}

void MainWindow::saveEverything()
{
    m_profile.preferences.set(pref::kWindowGeometry,
                              QString::fromLatin1(saveGeometry().toBase64(QByteArray::OmitTrailingEquals)));
    m_screens->saveNow();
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
    on(MenuItem::Scores, &MainWindow::showScores);
    on(MenuItem::Replays, &MainWindow::showReplays);
    on(MenuItem::OpenReplay, [this] {
        if (const QString path = askWhatToOpen(this, tr("Open Replay"), replayFileFilter()); !path.isEmpty())
            m_screens->watch(openReplayFile(path));
    });
    on(MenuItem::Quit, &MainWindow::close);
    on(MenuItem::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(MenuItem::KeyHints, [this](bool areShown) { m_profile.preferences.set(pref::kKeyHints, areShown); });
    on(MenuItem::Preferences, [this] { showDialog(new PreferencesDialog(m_profile.preferences, this)); });
    on(MenuItem::ShapeEditor, [this] { showDialog(new ShapeEditorDialog(m_profile, this)); });
    on(MenuItem::HowToPlay, [this] { showDialog(new HowToPlayDialog(m_profile.preferences, this)); });
    on(MenuItem::About, [this] { showAbout(this); });
    on(MenuItem::AboutQt, [] { QApplication::aboutQt(); });
    connect(m_menu, &MainMenu::opened, m_screens, &Screens::pause);
}

void MainWindow::connectScreens()
{
    const HomeScreen* home = &m_screens->home();
    connect(home, &HomeScreen::customGameChosen, this, &MainWindow::showCustomGame);
    for (const auto& [chosen, item] : {std::pair(&HomeScreen::scoresChosen, MenuItem::Scores),
                                       {&HomeScreen::replaysChosen, MenuItem::Replays},
                                       {&HomeScreen::preferencesChosen, MenuItem::Preferences},
                                       {&HomeScreen::shapeEditorChosen, MenuItem::ShapeEditor},
                                       {&HomeScreen::howToPlayChosen, MenuItem::HowToPlay}})
        connect(home, chosen, (*m_menu)[item], &QAction::trigger);
    connect(&m_screens->play(), &PlayScreen::scoresChosen, this, &MainWindow::showScores);
    connect(&m_screens->play(), &PlayScreen::pasteChosen, (*m_menu)[MenuItem::PasteFumen], &QAction::trigger);
    connect(home, &HomeScreen::versusChosen, this, &MainWindow::showVersus);
    connect(m_screens, &Screens::reviewWanted, this, &MainWindow::showReview);
    connect(m_screens, &Screens::screenChanged, this, &MainWindow::followState);
    connect(m_screens, &Screens::commandPressed, this, &MainWindow::run);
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
    menu[MenuItem::KeyHints]->setChecked(m_profile.preferences.get(pref::kKeyHints));
}

void MainWindow::run(Command command)
{
    if (QAction* action = m_menu->actionFor(command); action != nullptr && action->isEnabled())
        action->trigger();
}

void MainWindow::showDialog(QDialog* dialog)
{
    m_screens->pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

void MainWindow::showScores()
{
    m_screens->play().commitName();
    auto* dialog =
        new ScoresDialog(m_profile.scores, m_profile.replays,
                         m_model.hasGame() ? std::optional(TableId(m_model.game().setup())) : std::nullopt, this);
    connect(dialog, &ScoresDialog::watchChosen, this, &MainWindow::watch);
    showDialog(dialog);
}

void MainWindow::showReplays()
{
    auto* dialog = new ReplaysDialog(m_profile.replays, this);
    connect(dialog, &ReplaysDialog::watchChosen, this, &MainWindow::watch);
    showDialog(dialog);
}

void MainWindow::showVersus()
{
    auto* dialog = new VersusDialog(m_profile.preferences, this);
    connect(dialog, &QDialog::accepted, this,
            [this] { m_screens->startGame(m_profile.choices.setupFor(ModeId::Versus)); });
    showDialog(dialog);
}

void MainWindow::showReview(const Timeline& timeline)
{
    auto* dialog = new ReviewDialog(timeline, m_profile.preferences.get(pref::kPreviews), this);
    connect(dialog, &ReviewDialog::retryChosen, m_screens, &Screens::practise);
    showDialog(dialog);
}

void MainWindow::showCustomGame(const QString& name)
{
    auto* dialog = new CustomGameDialog(m_profile, name, this);
    connect(dialog, &QDialog::rejected, &m_screens->home(), &HomeScreen::refresh);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const Result<Setup> setup = dialog->setup())
            m_screens->startGame(*setup);
    });
    showDialog(dialog);
}

void MainWindow::watch(GameId id)
{
    m_screens->watch(m_profile.replays.open(id));
}

} // namespace stackwell
