#include "main_window.h"

#include "controls/stage.h"
#include "dialogs/custom_game_dialog.h"
#include "dialogs/help_dialogs.h"
#include "game_keeper.h"
#include "game_model.h"
#include "home/home_screen.h"
#include "input/keyboard_input.h"
#include "main_menu.h"
#include "panels/key_hints.h"
#include "play/play_screen.h"
#include "preferences/preferences_dialog.h"
#include "scores/scores_dialog.h"
#include "shapes/shape_editor_dialog.h"

#include <QAction>
#include <QApplication>
#include <QCloseEvent>
#include <QDialog>
#include <QMenuBar>
#include <QScreen>

#include <optional>

namespace stackwell {

namespace {

constexpr QSize kFirstWindowSize(900, 760);

} // namespace

MainWindow::MainWindow(GameModel& model, GameKeeper& keeper, Profile& profile)
    : m_model(model)
    , m_keeper(keeper)
    , m_profile(profile)
    , m_menu(new MainMenu(*menuBar(), profile.preferences))
    , m_stage(new Stage(profile.notices))
    , m_home(new HomeScreen(keeper, profile))
    , m_play(new PlayScreen(model, keeper, profile))
{
    setCentralWidget(m_stage);
    m_stage->addScreen(m_home);
    m_stage->addScreen(m_play);
    connectMenu();
    connectScreens();

    auto* input = new KeyboardInput(model, profile.preferences, this);
    input->watch(m_play);
    input->watch(this);
    connect(input, &KeyboardInput::commandPressed, this,
            [this](Command command) { m_menu->actionFor(command)->trigger(); });
    connect(&model, &GameModel::phaseChanged, this, &MainWindow::followState);
    connect(&profile.preferences, &Preferences::changed, this, &MainWindow::followState);

    if (!restoreGeometry(QByteArray::fromBase64(profile.preferences.get(pref::kWindowGeometry).toLatin1())))
        resize(kFirstWindowSize.boundedTo(screen()->availableSize() * 0.9));
    followState();
}

void MainWindow::startGame(const Setup& setup)
{
    m_play->commitName();
    m_stage->showScreen(m_play);
    m_keeper.start(setup);
}

void MainWindow::saveEverything()
{
    m_play->commitName();
    m_profile.preferences.set(pref::kWindowGeometry,
                              QString::fromLatin1(saveGeometry().toBase64(QByteArray::OmitTrailingEquals)));
    m_keeper.saveNow();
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
        m_model.pause();
    QMainWindow::changeEvent(event);
}

void MainWindow::connectMenu()
{
    const auto on = [this](MenuItem item, auto slot) { connect((*m_menu)[item], &QAction::triggered, this, slot); };
    on(MenuItem::NewGame, &MainWindow::newGame);
    on(MenuItem::Restart, &MainWindow::restart);
    on(MenuItem::Pause, &MainWindow::togglePause);
    on(MenuItem::EndGame, [this] { m_model.stop(); });
    on(MenuItem::Home, &MainWindow::showHome);
    on(MenuItem::Scores, &MainWindow::showScores);
    on(MenuItem::Quit, &MainWindow::close);
    on(MenuItem::FullScreen, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(MenuItem::KeyHints, [this](bool areShown) { m_profile.preferences.set(pref::kKeyHints, areShown); });
    on(MenuItem::Preferences, [this] { showDialog(new PreferencesDialog(m_profile.preferences, this)); });
    on(MenuItem::ShapeEditor, [this] { showDialog(new ShapeEditorDialog(m_profile, this)); });
    on(MenuItem::HowToPlay, [this] { showDialog(new HowToPlayDialog(m_profile.preferences, this)); });
    on(MenuItem::About, [this] { showAbout(this); });
    on(MenuItem::AboutQt, [] { QApplication::aboutQt(); });
    connect(m_menu, &MainMenu::opened, &m_model, &GameModel::pause);
}

void MainWindow::connectScreens()
{
    connect(m_home, &HomeScreen::gameChosen, this, [this](const Setup& setup) {
        m_profile.preferences.set(pref::kLastMode, setup.mode);
        startGame(setup);
    });
    connect(m_home, &HomeScreen::savedGameChosen, this, &MainWindow::continueGame);
    connect(m_home, &HomeScreen::customGameChosen, this, &MainWindow::showCustomGame);
    for (const auto& [chosen, item] : {std::pair(&HomeScreen::scoresChosen, MenuItem::Scores),
                                       std::pair(&HomeScreen::preferencesChosen, MenuItem::Preferences),
                                       std::pair(&HomeScreen::shapeEditorChosen, MenuItem::ShapeEditor),
                                       std::pair(&HomeScreen::howToPlayChosen, MenuItem::HowToPlay)})
        connect(m_home, chosen, (*m_menu)[item], &QAction::trigger);
    connect(m_play, &PlayScreen::restartChosen, this, &MainWindow::restart);
    connect(m_play, &PlayScreen::scoresChosen, this, &MainWindow::showScores);
    connect(m_play, &PlayScreen::homeChosen, this, &MainWindow::showHome);
}

void MainWindow::followState()
{
    const MainMenu& menu = *m_menu;
    menu[MenuItem::Restart]->setEnabled(m_model.hasGame());
    menu[MenuItem::Home]->setEnabled(m_model.hasGame());
    menu[MenuItem::EndGame]->setEnabled(m_model.isInProgress());
    menu[MenuItem::Pause]->setEnabled(m_model.isInProgress());
    menu[MenuItem::Pause]->setChecked(m_model.phase() == GameModel::Phase::Paused);
    menu[MenuItem::FullScreen]->setChecked(isFullScreen());
    menu[MenuItem::KeyHints]->setChecked(m_profile.preferences.get(pref::kKeyHints));
}

void MainWindow::showHome()
{
    m_play->commitName();
    m_keeper.leave();
    m_stage->showScreen(m_home);
}

void MainWindow::continueGame(GameId id)
{
    m_stage->showScreen(m_play);
    if (!m_keeper.continueGame(id))
        showHome();
}

/// Unlike a restart, it keeps the game that was being played.
void MainWindow::newGame()
{
    const Preferences& preferences = m_profile.preferences;
    startGame(m_model.hasGame() ? withPreferredKicks(m_model.game().setup(), preferences)
                                : m_profile.choices.setupFor(preferences.get(pref::kLastMode)));
}

void MainWindow::restart()
{
    m_play->commitName();
    m_keeper.startOver(m_model.game().setup());
}

void MainWindow::togglePause()
{
    if (m_model.isRunning())
        m_model.pause();
    else
        m_keeper.resume();
}

void MainWindow::showDialog(QDialog* dialog)
{
    m_model.pause();
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setModal(true);
    dialog->show();
}

void MainWindow::showScores()
{
    m_play->commitName();
    showDialog(new ScoresDialog(
        m_profile.scores, m_model.hasGame() ? std::optional(TableId(m_model.game().setup())) : std::nullopt, this));
}

void MainWindow::showCustomGame(const QString& name)
{
    auto* dialog = new CustomGameDialog(m_profile, name, this);
    connect(dialog, &QDialog::rejected, m_home, &HomeScreen::refresh);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        if (const Result<Setup> setup = dialog->setup())
            emit m_home->gameChosen(*setup);
    });
    showDialog(dialog);
}

} // namespace stackwell
