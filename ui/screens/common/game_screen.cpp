#include "game_screen.h"

#include "accessibility.h"
#include "board_view.h"
#include "copy_commands.h"
#include "figures_panel.h"
#include "game_view.h"
#include "key_hints.h"
#include "names.h"
#include "narrator.h"
#include "navigator.h"
#include "pause_button.h"
#include "pause_overlay.h"
#include "player_input.h"
#include "results_overlay.h"
#include "stray_key_filter.h"
#include "well_effects.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace stackwell {

namespace {

/// Long enough to see the last move.
constexpr std::chrono::milliseconds kResultsDelay = 600ms;

} // namespace

GameScreen::GameScreen(GameActivity& activity, Navigator& navigator, KeyContext keys)
    : Screen(navigator)
    , m_activity(activity)
    , m_model(activity.model())
    , m_view(new GameView(m_model, profile().preferences, this))
    , m_pause(new PauseOverlay(activity, profile().choices, this))
    , m_results(new ResultsOverlay(m_model, profile().preferences, profile().choices, this))
    , m_effects(new EffectLayer(navigator.context().clock, this))
    , m_resultsDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    new WellEffects(*m_view, nullptr, *m_effects);
    new PauseButton(m_model, navigator, this);
    followScene(m_model);

    auto* input = new PlayerInput(m_model, profile().preferences, this);
    input->setContext(keys);
    connect(input, &PlayerInput::commandPressed, &navigator, &Navigator::run);
    connect(input, &PlayerInput::deviceUsed, &navigator, &Navigator::setLastDevice);
    connect(input, &PlayerInput::deviceUsed, &m_view->hints(), &KeyHints::showDevice);
    m_view->hints().showDevice(navigator.lastDevice());

    m_resultsDelay.setSingleShot(true);
    connect(&m_resultsDelay, &QTimer::timeout, this, [this] { showOverlay(m_results); });
    connect(&m_model, &GameModel::phaseChanged, this, &GameScreen::followPhase);
    connect(&m_model, &GameModel::gameReplaced, this, &GameScreen::nameGame);
    connect(&activity, &GameActivity::finished, this, [this](const Placing& placing) {
        m_results->setResult(placing, m_view->figures().bestRun());
        if (placing.isRecord() || m_model.game().status() == Status::Won)
            m_effects->celebrate();
        m_resultsDelay.start(m_model.game().status() == Status::Stopped ? 0ms : kResultsDelay);
    });
    answerCommands();
    answer((new Narrator(*m_view, profile().preferences))->commands());
    connectOverlays();
}

void GameScreen::finishTyping()
{
    m_results->commitName();
}

void GameScreen::flash(const QString& text) const
{
    navigator().flash(text, m_model.isInProgress() ? &m_view->board() : nullptr);
}

void GameScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultsDelay.isActive())
        m_results->guard().arm();
    event->ignore();
}

/// A click beside an overlay's card must not leave its buttons out of the keyboard's reach.
void GameScreen::focusInEvent(QFocusEvent* /*event*/)
{
    for (QWidget* overlay : std::initializer_list<QWidget*>{m_pause, m_results}) {
        if (!overlay->isHidden())
            passFocusTo(*overlay);
    }
}

bool GameScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

void GameScreen::answerCommands()
{
    const auto isInProgress = [this] { return m_model.isInProgress(); };
    answer(Command::NewGame, {[this] { navigator().open(m_activity.newGame()); }});
    answer(Command::Restart, {[this] { navigator().open(m_activity.restart()); }});
    answer(Command::EndGame, {[this] { m_model.stop(); }, isInProgress});
    answer(Command::Pause,
           {[this] { m_model.isRunning() ? m_model.pause() : m_activity.resume(); }, isInProgress,
            [this] { return m_model.phase() == GameModel::Phase::Paused; }});

    const auto confirmCopy = [this](const QString& text) {
        flash(text);
        m_model.resume();
    };
    // Copying would show the stack that a pause hides.
    const auto mayCopy = [this] { return !m_model.isInProgress() || !m_model.hidesStackInPause(); };
    answer(copyCommands(navigator(),
                        {m_model, [this] { return Timeline(m_model.closedRecording()); }, confirmCopy, mayCopy}));
}

void GameScreen::connectOverlays()
{
    connect(m_pause, &PauseOverlay::commandChosen, &navigator(), &Navigator::run);
    connect(m_results, &ResultsOverlay::commandChosen, &navigator(), &Navigator::run);
    connect(m_results, &ResultsOverlay::nameChosen, &m_activity, &GameActivity::renamePlayer);
    connect(m_results, &ResultsOverlay::replayChosen, this,
            [this] { navigator().watch(Timeline(m_model.closedRecording())); });
    connect(m_results, &ResultsOverlay::reviewChosen, this,
            [this] { navigator().review(Timeline(m_model.closedRecording())); });
}

void GameScreen::followPhase()
{
    m_resultsDelay.stop();
    showOverlay(m_model.phase() == GameModel::Phase::Paused ? m_pause : nullptr);
    emit commandsChanged();
}

void GameScreen::showOverlay(QWidget* overlay)
{
    for (QWidget* other : std::initializer_list<QWidget*>{m_pause, m_results})
        other->setVisible(other == overlay);
    if (navigator().currentScreen() == this)
        (overlay != nullptr ? overlay : this)->setFocus();
}

void GameScreen::nameGame()
{
    if (!m_model.hasGame())
        return;
    const Setup& setup = m_model.game().setup();
    const QString givenName = profile().choices.nameOf(setup);
    m_view->setTitle(givenName);
    setAccessibleName(Names::of(setup.mode, givenName));
}

} // namespace stackwell
