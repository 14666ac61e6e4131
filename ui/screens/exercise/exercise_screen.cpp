#include "exercise_screen.h"

#include "board_view.h"
#include "copy_commands.h"
#include "exercise_card.h"
#include "game_view.h"
#include "key_events.h"
#include "key_hints.h"
#include "language.h"
#include "narrator.h"
#include "navigator.h"
#include "player_input.h"
#include "well_effects.h"

#include <QApplication>
#include <QKeyEvent>

namespace stackwell {

namespace {

constexpr qreal kExerciseCardWidthEm = 21;
constexpr qreal kNarrowestExerciseCardEm = 18;
constexpr qreal kExerciseCardHeightEm = 36.5;
constexpr qreal kSummaryCardHeightEm = 23;
/// A key that comes sooner was meant for the try that has just ended.
constexpr Duration kTimeToNoticeStage = 350ms;

} // namespace

ExerciseScreen::ExerciseScreen(ExerciseActivity& activity, Navigator& navigator)
    : Screen(navigator)
    , m_activity(activity)
    , m_view(new GameView(activity.model(), profile().preferences, this))
    , m_example(new GameView(activity.demonstration(), profile().preferences, this))
    , m_card(new ExerciseCard(activity, profile().preferences, this))
    , m_effects(new EffectLayer(navigator.context().clock, this))
{
    setFocusPolicy(Qt::ClickFocus);
    setScene({SceneId::Forest});
    for (GameView* view : {m_view, m_example}) {
        view->hints().showOnlyMoves();
        view->hide();
        new WellEffects(*view, nullptr, *m_effects);
    }
    connectInput();
    answerCommands();
    answer((new Narrator(*m_view, profile().preferences))->commands());

    connect(m_card, &ExerciseCard::commandChosen, &navigator, &Navigator::run);
    connect(&activity, &ExerciseActivity::changed, this, &ExerciseScreen::refresh);
    connect(&activity.demonstration(), &ReplayPlayer::positionChanged, this,
            [this] { m_example->hints().showPressed(m_activity.demonstration().shownKeys()); });
    keepTranslated(this, [this] {
        m_view->setTitle(tr("Your turn"));
        m_example->setTitle(tr("Example"));
        refresh();
    });
}

void ExerciseScreen::keyPressEvent(QKeyEvent* event)
{
    using enum ExerciseActivity::Stage;
    const bool goesOn =
        event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space;
    const bool isPlain = chordModifiersOf(*event) == Qt::NoModifier
        && chordModifierOf(static_cast<Qt::Key>(event->key())) == Qt::NoModifier;
    const bool isNoticed = navigator().context().clock().steady - m_stageBegan >= kTimeToNoticeStage;
    if (event->key() == Qt::Key_Escape || event->isAutoRepeat() || !isPlain)
        Screen::keyPressEvent(event);
    else if (m_stage == Playing)
        m_activity.resume();
    else if (isNoticed && (goesOn || m_stage == Watching))
        m_activity.proceed();
}

void ExerciseScreen::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void ExerciseScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
    Screen::changeEvent(event);
}

void ExerciseScreen::focusInEvent(QFocusEvent* /*event*/)
{
    m_activity.resume();
}

bool ExerciseScreen::focusNextPrevChild(bool /*next*/)
{
    return false;
}

void ExerciseScreen::connectInput()
{
    GameModel& model = m_activity.model();
    auto* input = new PlayerInput(model, profile().preferences, this);
    input->setContext(KeyContext::Practice);
    connect(input, &PlayerInput::commandPressed, this, [this](Command command) {
        // These keys describe the player's well, which appears only when the example ends.
        if (m_stage == ExerciseActivity::Stage::Watching && describesWell(command))
            m_activity.proceed();
        // There is nothing to pause here, so the key for that leads back.
        navigator().run(command == Command::Pause ? Command::Back : command);
    });
    connect(input, &PlayerInput::deviceUsed, &navigator(), &Navigator::setLastDevice);
    for (const GameView* view : {m_view, m_example}) {
        connect(input, &PlayerInput::deviceUsed, &view->hints(), &KeyHints::showDevice);
        view->hints().showDevice(navigator().lastDevice());
    }
    // A pause ends at once if this screen still has the focus, as after sleep.
    connect(
        &model, &GameModel::phaseChanged, this,
        [this] { hasFocus() && QApplication::activePopupWidget() == nullptr ? m_activity.resume() : void(); },
        Qt::QueuedConnection);
}

void ExerciseScreen::answerCommands()
{
    const auto offersHelp = [this] { return m_activity.offersHelp(); };
    for (const Command command : {Command::Restart, Command::Undo})
        answer(command, {[this] { m_activity.retry(); }});
    answer(Command::Hint, {[this] { m_activity.hint(); }, offersHelp});
    answer(Command::NewBag, {[this] { m_activity.skip(); }});

    GameModel& model = m_activity.model();
    const auto confirmCopy = [this](const QString& text) { navigator().flash(text); };
    answer(copyCommands(navigator(),
                        {model, [&model] { return Timeline(model.closedRecording()); }, confirmCopy,
                         [&model] { return model.hasGame() && !model.hidesStackInPause(); }}));
}

/// The well stays on the left in every language, as it does in a game.
void ExerciseScreen::arrange()
{
    const int margin = ems(*this, 0.5);
    const int wellWidth = GameView::widthToFill(height());
    const int cardWidth = std::clamp(width() - wellWidth - margin, ems(*this, kNarrowestExerciseCardEm),
                                     ems(*this, kExerciseCardWidthEm));
    const int viewWidth =
        m_stage != ExerciseActivity::Stage::Finished ? std::min(wellWidth, width() - cardWidth - margin) : 0;
    const int left = (width() - viewWidth - cardWidth - margin) / 2;
    for (GameView* view : {m_view, m_example})
        view->setGeometry(left, 0, viewWidth, height());
    const int cardHeight =
        std::min(height() - 2 * margin, ems(*this, viewWidth > 0 ? kExerciseCardHeightEm : kSummaryCardHeightEm));
    m_card->setGeometry(left + viewWidth, (height() - cardHeight) / 2, cardWidth, cardHeight);
}

void ExerciseScreen::refresh()
{
    using enum ExerciseActivity::Stage;
    if (std::exchange(m_stage, m_activity.stage()) != m_stage) {
        m_stageBegan = navigator().context().clock().steady;
        m_view->setVisible(m_stage != Watching && m_stage != Finished && m_activity.model().hasGame());
        m_example->setVisible(m_stage == Watching);
        arrange();
        if (m_stage == Solved && m_activity.feedback().stars == kMostStars)
            m_effects->celebrate();
        emit commandsChanged();
    }
    // The piece in play has the plain outline, which cannot be taken for its ghost.
    QList<PieceOutline> outlines;
    for (const ExerciseActivity::PlannedPiece& piece : m_activity.outlines())
        outlines.append({piece.cells, outlines.isEmpty() ? std::nullopt : std::optional(piece.shape), piece.strength});
    if (const Squares holes = m_activity.faultyCells(); !holes.empty())
        outlines.append({holes, std::nullopt, 1});
    m_view->board().setOutlines(outlines);
    setAccessibleName(m_activity.course().title());
}

} // namespace stackwell
