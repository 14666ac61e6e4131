#include "play/play_screen.h"

#include "panels/figures_panel.h"
#include "play/game_view.h"
#include "play/pause_overlay.h"
#include "play/results_overlay.h"
#include "profile.h"

#include <QKeyEvent>

namespace stackwell {

namespace {

/// Long enough to see the last move.
constexpr std::chrono::milliseconds kResultsDelay = 600ms;

} // namespace

PlayScreen::PlayScreen(GameModel& model, GameKeeper& keeper, Profile& profile, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_profile(profile)
    , m_view(new GameView(model, profile.preferences, this))
    , m_pause(new PauseOverlay(model, this))
    , m_results(new ResultsOverlay(model, profile.preferences, this))
    , m_resultsDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    m_resultsDelay.setSingleShot(true);
    connect(&m_resultsDelay, &QTimer::timeout, this, [this] { showOverlay(m_results); });
    connect(&model, &GameModel::phaseChanged, this, &PlayScreen::followPhase);
    connect(&model, &GameModel::gameReplaced, this, &PlayScreen::loadBestRun);
    connect(&keeper, &GameKeeper::resultEntered, this, [this](const Placing& placing) {
        m_results->setResult(placing);
        m_resultsDelay.start(m_model.game().status() == Status::Stopped ? 0ms : kResultsDelay);
    });

    connect(m_pause, &PauseOverlay::resumeChosen, &keeper, &GameKeeper::resume);
    connect(m_pause, &PauseOverlay::restartChosen, this, &PlayScreen::restartChosen);
    connect(m_pause, &PauseOverlay::endChosen, &model, &GameModel::stop);
    connect(m_pause, &PauseOverlay::homeChosen, this, &PlayScreen::homeChosen);
    connect(m_results, &ResultsOverlay::nameChosen, &keeper, &GameKeeper::renameResult);
    connect(m_results, &ResultsOverlay::againChosen, this, &PlayScreen::restartChosen);
    connect(m_results, &ResultsOverlay::scoresChosen, this, &PlayScreen::scoresChosen);
    connect(m_results, &ResultsOverlay::homeChosen, this, &PlayScreen::homeChosen);
}

void PlayScreen::commitName()
{
    m_results->commitName();
}

void PlayScreen::resizeEvent(QResizeEvent* /*event*/)
{
    for (QWidget* layer : std::initializer_list<QWidget*>{m_view, m_pause, m_results})
        layer->setGeometry(rect());
}

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultsDelay.isActive())
        m_results->noteHammering();
    event->ignore();
}

/// A click beside an overlay's card must not leave its buttons out of the keyboard's reach.
void PlayScreen::focusInEvent(QFocusEvent* /*event*/)
{
    for (QWidget* overlay : std::initializer_list<QWidget*>{m_pause, m_results}) {
        if (!overlay->isHidden())
            overlay->setFocus();
    }
}

bool PlayScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

void PlayScreen::followPhase()
{
    m_resultsDelay.stop();
    showOverlay(m_model.phase() == GameModel::Phase::Paused ? m_pause : nullptr);
    if (m_model.isRunning())
        setCursor(Qt::BlankCursor);
    else
        unsetCursor();
}

void PlayScreen::showOverlay(QWidget* overlay)
{
    for (QWidget* other : std::initializer_list<QWidget*>{m_pause, m_results})
        other->setVisible(other == overlay);
    if (isVisible() || overlay != nullptr)
        (overlay != nullptr ? overlay : this)->setFocus();
}

void PlayScreen::loadBestRun()
{
    if (!m_model.hasGame() || m_model.game().rulebook().mode().ranking != Ranking::ShortestTime)
        return;
    const Setup& setup = m_model.game().setup();
    const std::optional<ScoreEntry> best = m_profile.scores.book().best(TableId(setup));
    const int goal = setup.goal.value_or(0);
    Splits splits;
    for (int done = 1; best && done <= goal; ++done)
        splits.push_back(best->time * done / goal);
    m_view->figures().setBestRun(std::move(splits));
}

} // namespace stackwell
