#include "play_screen.h"

#include "board_brush.h"
#include "board_view.h"
#include "figures_panel.h"
#include "game_view.h"
#include "key_brush.h"
#include "names.h"
#include "pause_overlay.h"
#include "practice_bar.h"
#include "practice_tools.h"
#include "profile.h"
#include "results_overlay.h"
#include "stray_key_filter.h"

#include <QKeyEvent>
#include <QVBoxLayout>

namespace stackwell {

namespace {

/// Long enough to see the last move.
constexpr std::chrono::milliseconds kResultsDelay = 600ms;

} // namespace

PlayScreen::PlayScreen(GameModel& model, GameKeeper& keeper, Profile& profile, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_profile(profile)
    , m_tools(new PracticeTools(model, keeper, profile.choices, this))
    , m_view(new GameView(model, profile.preferences, this))
    , m_brush(new BoardBrush(model, m_view->board()))
    , m_keyBrush(new KeyBrush(model, *m_brush, *m_view, profile.preferences, this))
    , m_bar(new PracticeBar(model, *m_tools, *m_brush, this))
    , m_pause(new PauseOverlay(model, profile.choices, this))
    , m_results(new ResultsOverlay(model, profile.preferences, profile.choices, this))
    , m_resultsDelay(this)
{
    setFocusPolicy(Qt::ClickFocus);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_bar);

    const auto showTarget = [this] { m_view->board().setTarget(m_model.hasGame() ? m_tools->target() : Squares()); };
    connect(m_tools, &PracticeTools::pagesChanged, this, showTarget);
    connect(&m_tools->hints(), &Hints::changed, this, showTarget);
    connect(&model, &GameModel::pieceLocked, this, showTarget);
    connect(m_results, &ResultsOverlay::reviewChosen, this, &PlayScreen::reviewChosen);
    connect(&model, &GameModel::gameReplaced, this, showTarget);
    connect(m_bar, &PracticeBar::pasteChosen, this, &PlayScreen::pasteChosen);
    connect(m_results, &ResultsOverlay::replayChosen, this, &PlayScreen::replayChosen);

    m_resultsDelay.setSingleShot(true);
    connect(&m_resultsDelay, &QTimer::timeout, this, [this] { showOverlay(m_results); });
    connect(&model, &GameModel::phaseChanged, this, &PlayScreen::followPhase);
    connect(&model, &GameModel::gameReplaced, this, &PlayScreen::loadBestRun);
    connect(&model, &GameModel::gameReplaced, this, &PlayScreen::nameGame);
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

void PlayScreen::keyPressEvent(QKeyEvent* event)
{
    if (m_resultsDelay.isActive())
        m_results->guard().arm();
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
    if (m_model.isRunning() && !m_model.isPractice())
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

void PlayScreen::nameGame()
{
    if (!m_model.hasGame())
        return;
    const Setup& setup = m_model.game().setup();
    const QString givenName = m_profile.choices.nameOf(setup);
    m_view->setTitle(givenName);
    setAccessibleName(Names::of(setup.mode, givenName));
}

void PlayScreen::loadBestRun()
{
    if (!m_model.hasGame() || m_model.game().rulebook().mode().ranking != Ranking::ShortestTime)
        return;
    const Setup& setup = m_model.game().setup();
    const std::optional<ScoreEntry> best = m_profile.scores.book().best(TableId(setup));
    if (!best)
        return;
    Splits splits;
    if (const Result<Timeline> run = m_profile.replays.open(best->id)) {
        for (const TimelineEvent& event : run->events()) {
            if (event.rows > 0)
                splits.resize(Figures::goalDone(run->gameAt(event.position)), event.position.time);
        }
    }
    // Without its replay, the best run is taken to have been even.
    const int goal = setup.goal.value_or(0);
    for (auto done = std::ssize(splits) + 1; done <= goal; ++done)
        splits.push_back(best->time * done / goal);
    m_view->figures().setBestRun(std::move(splits));
}

} // namespace stackwell
