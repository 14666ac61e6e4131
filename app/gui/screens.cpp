#include "screens.h"

#include "dialogs/messages.h"
#include "game_keeper.h"
#include "game_model.h"
#include "home/home_screen.h"
#include "play/play_screen.h"
#include "practice/practice_tools.h"
#include "practice/trainer_screen.h"
#include "replay/replay_screen.h"

#include <QObjectList>

namespace stackwell {

Screens::Screens(GameModel& model, GameKeeper& keeper, Profile& profile)
    : Stage(profile.notices)
    , m_model(model)
    , m_keeper(keeper)
    , m_profile(profile)
    , m_player([&model] { return model.now(); })
    , m_home(new HomeScreen(keeper, profile))
    , m_play(new PlayScreen(model, keeper, profile))
{
    addScreen(m_home);
    addScreen(m_play);
    connect(m_home, &HomeScreen::gameChosen, this, [this](const Setup& setup) {
        m_profile.preferences.set(pref::kLastMode, setup.mode);
        startGame(setup);
    });
    connect(m_home, &HomeScreen::savedGameChosen, this, &Screens::continueGame);
    connect(m_home, &HomeScreen::trainerChosen, this, &Screens::train);
    connect(m_play, &PlayScreen::restartChosen, this, &Screens::restart);
    connect(m_play, &PlayScreen::homeChosen, this, &Screens::showHome);
    connect(m_play, &PlayScreen::replayChosen, this, [this] { watch(Timeline(m_model.closedRecording())); });
    connect(&m_play->tools(), &PracticeTools::aboutToStart, this, [this] { switchTo(m_play); });
}

/// The children refer to the player, so they must go before it does.
Screens::~Screens()
{
    qDeleteAll(QObjectList(children()));
}

bool Screens::isAtHome() const
{
    return currentScreen() == m_home;
}

void Screens::showHome()
{
    switchTo(m_home);
}

void Screens::startGame(const Setup& setup)
{
    switchTo(m_play);
    m_keeper.start(setup);
}

void Screens::newGame()
{
    const Preferences& preferences = m_profile.preferences;
    if (m_model.hasGame() && !m_model.isPractice())
        startGame(withPreferredKicks(m_model.game().setup(), preferences));
    else
        startGame(m_profile.choices.setupFor(m_model.hasGame() ? ModeId::Practice : preferences.get(pref::kLastMode)));
}

void Screens::restart()
{
    m_play->commitName();
    if (m_play->tools().history().returnToPosition())
        return;
    if (m_model.isPractice() && m_model.game().setup() != m_model.recording().setup)
        newGame();
    else
        m_keeper.startOver(m_model.game().setup());
}

void Screens::togglePause()
{
    if (m_model.isRunning())
        m_model.pause();
    else
        m_keeper.resume();
}

void Screens::watch(Result<Timeline> timeline)
{
    if (!timeline) {
        showError(this, timeline.error());
        return;
    }
    if (m_replay == nullptr) {
        m_replay = new ReplayScreen(m_player, m_profile.preferences);
        addScreen(m_replay);
        connect(m_replay, &ReplayScreen::takeOverChosen, this, &Screens::takeOver);
        connect(m_replay, &ReplayScreen::closeChosen, this, &Screens::showHome);
    }
    switchTo(m_replay);
    m_player.open(std::move(*timeline));
    m_player.play();
}

void Screens::saveNow()
{
    m_play->commitName();
    if (m_trainer != nullptr)
        m_trainer->rememberMisses();
    m_keeper.saveNow();
}

void Screens::switchTo(QWidget* screen)
{
    m_play->commitName();
    if (screen != m_play)
        m_keeper.leave();
    if (m_player.hasGame())
        m_player.close();
    if (m_trainer != nullptr)
        m_trainer->leave();
    showScreen(screen);
    emit screenChanged();
}

void Screens::continueGame(GameId id)
{
    switchTo(m_play);
    if (!m_keeper.continueGame(id))
        showHome();
}

void Screens::takeOver()
{
    Recording recording = takenOver(m_player.timeline(), m_player.position());
    switchTo(m_play);
    m_keeper.practise(std::move(recording));
}

void Screens::train()
{
    if (m_trainer == nullptr) {
        m_trainer = new TrainerScreen(m_profile.preferences);
        addScreen(m_trainer);
        connect(m_trainer, &TrainerScreen::homeChosen, this, &Screens::showHome);
        connect(m_trainer, &TrainerScreen::commandPressed, this, &Screens::commandPressed);
    }
    switchTo(m_trainer);
    m_trainer->start(m_profile.choices.setupFor(ModeId::Practice));
}

} // namespace stackwell
