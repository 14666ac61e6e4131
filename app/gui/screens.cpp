#include "screens.h"

#include "game_keeper.h"
#include "game_model.h"
#include "home_screen.h"
#include "messages.h"
#include "play_screen.h"
#include "practice_tools.h"
#include "replay_screen.h"
#include "trainer_screen.h"
#include "versus_screen.h"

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
        startGame(m_profile.playStyle.withKicks(setup));
    });
    connect(m_home, &HomeScreen::savedGameChosen, this, &Screens::continueGame);
    connect(m_home, &HomeScreen::trainerChosen, this, &Screens::train);
    connect(m_play, &PlayScreen::restartChosen, this, &Screens::restart);
    connect(m_play, &PlayScreen::reviewChosen, this,
            [this] { emit reviewWanted(Timeline(m_model.closedRecording())); });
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

GameModel& Screens::activeModel() const
{
    return currentScreen() == m_versus ? m_versus->duel().model(PlayerIndex::First) : m_model;
}

QList<const GameFeed*> Screens::audibleGames()
{
    if (currentScreen() == m_versus)
        return m_versus->playersGames();
    if (currentScreen() == m_trainer)
        return {&m_trainer->model()};
    if (currentScreen() == m_replay)
        return {&m_player};
    return {&m_model};
}

void Screens::showHome()
{
    switchTo(m_home);
}

void Screens::startGame(const Setup& setup)
{
    if (mode(setup.mode).hasRival) {
        startMatch(setup);
        return;
    }
    switchTo(m_play);
    m_keeper.start(setup);
}

void Screens::newGame()
{
    const Preferences& preferences = m_profile.preferences;
    if (currentScreen() == m_versus)
        restart();
    else if (m_model.hasGame() && !m_model.isPractice())
        startGame(m_profile.playStyle.withKicks(m_model.game().setup()));
    else
        startGame(m_profile.choices.setupFor(m_model.hasGame() ? ModeId::Practice : preferences.get(pref::kLastMode)));
}

void Screens::restart()
{
    m_play->commitName();
    if (!mayLeave() || m_play->tools().history().returnToPosition())
        return;
    if (currentScreen() == m_versus)
        m_versus->rematch();
    else if (!m_play->tools().pages().isEmpty())
        m_play->tools().turnPage(0);
    else if (m_model.isPractice() && m_model.game().setup() != m_model.recording().setup())
        newGame();
    else
        m_keeper.startOver(m_profile.playStyle.withKicks(m_model.game().setup()));
}

void Screens::togglePause()
{
    if (currentScreen() == m_versus)
        m_versus->togglePause();
    else if (m_model.isRunning())
        m_model.pause();
    else
        m_keeper.resume();
}

void Screens::pause()
{
    activeModel().pause();
    m_player.pause();
}

void Screens::practise(const Recording& recording)
{
    if (!mayLeave())
        return;
    switchTo(m_play);
    m_keeper.practise(recording);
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
        connect(m_replay, &ReplayScreen::takeOverChosen, this,
                [this] { practise(takenOver(m_player.timeline(), m_player.position())); });
        connect(m_replay, &ReplayScreen::reviewChosen, this, [this] { emit reviewWanted(m_player.timeline()); });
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

/// For the ways out that do not say that they are: all else that runs is saved.
bool Screens::mayLeave()
{
    return currentScreen() != m_versus || m_versus->mayGiveUp();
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
    if (m_versus != nullptr)
        m_versus->leave();
    showScreen(screen);
    emit screenChanged();
}

void Screens::continueGame(GameId id)
{
    switchTo(m_play);
    if (!m_keeper.continueGame(id))
        showHome();
}

void Screens::startMatch(const Setup& setup)
{
    if (m_versus == nullptr) {
        m_versus = new VersusScreen([this] { return m_model.now(); }, m_profile);
        addScreen(m_versus);
        connect(m_versus, &VersusScreen::homeChosen, this, &Screens::showHome);
        connect(m_versus, &VersusScreen::commandPressed, this, &Screens::commandPressed);
        connect(m_versus, &VersusScreen::replayChosen, this,
                [this](const Recording& round) { watch(Timeline(round)); });
        connect(m_versus, &VersusScreen::reviewChosen, this,
                [this](const Recording& round) { emit reviewWanted(Timeline(round)); });
        connect(&m_versus->duel().model(PlayerIndex::First), &GameModel::phaseChanged, this,
                &Screens::matchPhaseChanged);
    }
    switchTo(m_versus);
    m_versus->startMatch(setup);
}

void Screens::train()
{
    if (m_trainer == nullptr) {
        m_trainer = new TrainerScreen(m_profile.playStyle, m_profile.preferences);
        addScreen(m_trainer);
        connect(m_trainer, &TrainerScreen::homeChosen, this, &Screens::showHome);
        connect(m_trainer, &TrainerScreen::commandPressed, this, &Screens::commandPressed);
    }
    switchTo(m_trainer);
    m_trainer->start(m_profile.choices.setupFor(ModeId::Practice));
}

} // namespace stackwell
