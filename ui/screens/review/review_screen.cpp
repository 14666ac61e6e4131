#include "review_screen.h"

#include "analysis_view.h"
#include "board_view.h"
#include "caption.h"
#include "chooser.h"
#include "game_button.h"
#include "game_table.h"
#include "key_events.h"
#include "key_hints.h"
#include "language.h"
#include "lesson_course.h"
#include "move_list_model.h"
#include "move_panel.h"
#include "names.h"
#include "navigator.h"
#include "plate.h"
#include "player_input.h"
#include "practice_activity.h"
#include "profile.h"
#include "quality_graph.h"
#include "review_texts.h"
#include "text_input.h"
#include "verdict_marks.h"

#include <QApplication>
#include <QBoxLayout>
#include <QKeyEvent>
#include <QScopedValueRollback>

namespace stackwell {

namespace {

constexpr qreal kReviewWidthEm = 78;
constexpr qreal kReviewHeightEm = 56;
constexpr qreal kQuizCardHeightEm = 25;
/// In a lower window, the advice is cut short for the list of moves.
constexpr qreal kLowestHeightWithAdviceEm = 42;

} // namespace

ReviewScreen::ReviewScreen(ReviewActivity& activity, Navigator& navigator)
    : Screen(navigator)
    , m_activity(activity)
    , m_view(new AnalysisView(activity.board().model(), profile().preferences))
    , m_plate(new Plate)
    , m_keys(new KeyHints(activity.board().model(), profile().preferences))
    , m_moves(new MoveListModel(activity, this))
    , m_list(new GameTable(m_moves, MoveListModel::Comment))
    , m_graph(new QualityGraph(activity.review()))
    , m_panel(new MovePanel(activity, *m_moves))
    , m_accuracy(new Caption(TextStyle::Title, role::kText))
    , m_summary(new Caption(TextStyle::Small, role::kQuietText))
    , m_warning(new Caption(TextStyle::Small, role::kGold))
    , m_habit(new Caption(TextStyle::Small, role::kText))
    , m_lesson(new GameButton)
    , m_try(new GameButton)
    , m_learn(new GameButton(GameButton::Weight::Primary))
    , m_practise(new GameButton)
    , m_answer(new GameButton)
    , m_skip(new GameButton)
    , m_next(new GameButton(GameButton::Weight::Primary))
{
    setFocusPolicy(Qt::ClickFocus);
    for (Caption* text : {m_summary, m_warning, m_habit})
        text->setWordWrap(true);
    m_plate->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* side = new QVBoxLayout(m_plate);
    auto* summary = new QHBoxLayout;
    summary->addWidget(m_summary, 1);
    summary->addWidget(m_learn);
    side->addLayout(createHeader());
    side->addLayout(summary);
    side->addWidget(m_warning);
    side->addWidget(createOverview(), 100);
    side->addWidget(m_panel);
    side->addWidget(m_keys);
    side->addStretch(1);
    side->addLayout(createButtons());
    auto* row = new QHBoxLayout(this);
    row->addWidget(m_view, 5);
    row->addWidget(m_plate, 6);
    m_learn->setFocusPolicy(Qt::TabFocus);
    m_keys->showPressed({});
    m_keys->setColumnCount(2);
    setFocusProxy(m_list);
    connectInput();

    connect(&activity, &ReviewActivity::movesListed, this, &ReviewScreen::summarize);
    connect(&activity, &ReviewActivity::moveJudged, m_graph, qOverload<>(&QWidget::update));
    connect(&activity, &ReviewActivity::moveJudged, this, [this](std::size_t index) {
        m_accuracy->setText(tr("Reviewing… %L1%").arg(100 * index / m_activity.review().moves.size()));
    });
    connect(&activity, &ReviewActivity::finished, this, &ReviewScreen::summarize);
    connect(&activity, &ReviewActivity::currentChanged, this, &ReviewScreen::followCurrent);
    connect(&activity.board(), &AnalysisBoard::changed, this, &ReviewScreen::followBoard);
    keepTranslated(this, [this] {
        setAccessibleName(tr("Review"));
        m_list->setAccessibleName(tr("Moves"));
        summarize();
    });
}

void ReviewScreen::keyPressEvent(QKeyEvent* event)
{
    if (!takeKey(*event))
        Screen::keyPressEvent(event);
}

void ReviewScreen::resizeEvent(QResizeEvent* /*event*/)
{
    spaceOut();
}

void ReviewScreen::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        spaceOut();
    Screen::changeEvent(event);
}

/// The list would take these keys for itself.
bool ReviewScreen::eventFilter(QObject* watched, QEvent* event)
{
    return (event->type() == QEvent::KeyPress && takeKey(*static_cast<QKeyEvent*>(event)))
        || Screen::eventFilter(watched, event);
}

QLayout* ReviewScreen::createHeader()
{
    auto* row = new QHBoxLayout;
    row->addWidget(m_accuracy);
    row->addStretch();
    const std::vector<WellRecording>& wells = m_activity.recording().wells;
    if (wells.size() == 1)
        return row;
    auto* sides = new Chooser;
    sides->setWidest(7);
    keepTranslated(sides, [sides] { sides->setSpokenLabel(tr("Player")); });
    for (const WellIndex well : wellIndices(wells.size()))
        sides->addItem(Names::of(wells[indexOf(well)].player, well, wells.size()));
    sides->setCurrentIndex(static_cast<int>(m_activity.well()));
    connect(sides, &Chooser::currentIndexChanged, this,
            [this](int index) { m_activity.reviewWell(static_cast<WellIndex>(index)); });
    row->addWidget(sides);
    return row;
}

QWidget* ReviewScreen::createOverview()
{
    m_overview = new QWidget;
    auto* all = new GameButton(GameButton::Weight::Quiet);
    all->setFocusPolicy(Qt::TabFocus);
    auto* heading = new Caption(TextStyle::Label, role::kQuietText);
    auto* above = new QHBoxLayout;
    above->addWidget(heading, 1);
    above->addWidget(all);
    auto* column = new QVBoxLayout(m_overview);
    column->setContentsMargins({});
    auto* advice = new QHBoxLayout;
    advice->addWidget(m_habit, 1);
    advice->addWidget(m_lesson);
    column->addLayout(advice);
    m_lesson->setFocusPolicy(Qt::TabFocus);
    connect(m_lesson, &GameButton::clicked, this, [this] {
        navigator().learn(LessonCourse::about(m_activity.review().costliestHabit().value(), profile()));
    });
    column->addWidget(m_graph, 2);
    column->addLayout(above);
    column->addWidget(m_list, 5);
    m_list->setHeaderHidden(true);
    m_list->installEventFilter(this);

    const auto name = [this, all, heading] {
        heading->setText(m_moves->showsAll() ? tr("All moves") : tr("Moves that mattered"));
        all->setText(m_moves->showsAll() ? tr("Show Fewer") : tr("Show All"));
    };
    keepTranslated(all, name);
    connect(all, &GameButton::clicked, this, [this, name] {
        m_moves->setShowsAll(!m_moves->showsAll());
        name();
        followCurrent();
    });
    connect(m_graph, &QualityGraph::movePicked, &m_activity, &ReviewActivity::showMove);
    connect(m_list->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty() && !m_isFollowing)
                    m_activity.showMove(m_moves->moveAt(chosen.first().top()));
            });
    return m_overview;
}

QLayout* ReviewScreen::createButtons()
{
    auto* back = new GameButton;
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (GameButton* button : {back, m_practise, m_try, m_answer, m_skip, m_next}) {
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
    }
    row->insertStretch(1);
    connect(back, &GameButton::clicked, this, &ReviewScreen::goBack);
    connect(m_practise, &GameButton::clicked, this,
            [this] { navigator().open(PracticeActivity::fromPosition(navigator().context(), m_activity.retry())); });
    connect(m_try, &GameButton::clicked, &m_activity, &ReviewActivity::tryMove);
    connect(m_learn, &GameButton::clicked, &m_activity, &ReviewActivity::startQuiz);
    connect(m_answer, &GameButton::clicked, &m_activity, &ReviewActivity::revealAnswer);
    for (const GameButton* button : {m_skip, m_next})
        connect(button, &GameButton::clicked, this, &ReviewScreen::goOn);
    keepTranslated(this, [this, back] {
        back->setText(tr("Back"));
        m_practise->setText(tr("Take Over"));
        m_practise->setToolTip(tr("Play on from this position in Practice"));
        m_try->setText(tr("Try a Move"));
        m_try->setToolTip(tr("Play a move here, and have it judged (Enter)"));
        m_learn->setText(tr("Learn from Mistakes"));
        m_learn->setToolTip(tr("Find a better move for each mistake (L)"));
        m_answer->setText(tr("Show Answer"));
        m_skip->setText(tr("Skip"));
    });
    return row;
}

/// The well has the focus only while a move is being tried, and then takes the game's keys.
void ReviewScreen::connectInput()
{
    GameModel& model = m_activity.board().model();
    const auto* input = new PlayerInput(model, profile().preferences, m_view);
    connect(input, &PlayerInput::commandPressed, this, [this](Command command) {
        if (command == Command::Pause)
            goBack();
        else if (command == Command::Hint && m_answer->isVisible())
            m_activity.revealAnswer();
    });
    const auto noteMove = [this] {
        m_hasMovedPiece = true;
        showOutline();
    };
    connect(&model, &GameModel::pieceMoved, this, noteMove);
    connect(&model, &GameModel::pieceHeld, this, noteMove);
    // Nothing is timed here, so the pause that comes with losing the focus ends when the well has it again.
    connect(qApp, &QApplication::focusChanged, this, [this, &model](const QWidget* /*old*/, const QWidget* now) {
        if (now == m_view && m_activity.board().isTrying())
            model.resume();
    });
}

bool ReviewScreen::takeKey(const QKeyEvent& event)
{
    const QMap<int, std::function<void()>> actions{
        {Qt::Key_Left, [this] { m_panel->step(-1); }},
        {Qt::Key_Right, [this] { m_panel->step(1); }},
        {Qt::Key_Space, [this] { m_panel->switchLine(); }},
        {Qt::Key_Return, [this] { goOn(); }},
        {Qt::Key_Enter, [this] { goOn(); }},
        {Qt::Key_L, [this] { m_learn->click(); }},
        {Qt::Key_Escape, [this] { goBack(); }},
    };
    if (!actions.contains(event.key()) || chordModifiersOf(event) != Qt::NoModifier)
        return false;
    if (!event.isAutoRepeat() && !(m_activity.board().isTrying() && event.key() != Qt::Key_Escape))
        actions[event.key()]();
    return true;
}

void ReviewScreen::goOn()
{
    const std::optional<MistakeQuiz> quiz = m_activity.quiz();
    if (!quiz)
        return m_activity.tryMove();
    m_activity.goOnInQuiz();
    if (quiz->isAtLast())
        navigator().flash(tr("You found %L1 of %L2.").arg(quiz->solved).arg(quiz->moves.size()));
}

void ReviewScreen::goBack()
{
    if (m_activity.quiz() || m_activity.board().isTrying())
        m_activity.showMove(m_activity.current().value());
    else
        navigator().run(Command::Back);
}

void ReviewScreen::spaceOut()
{
    const int side = std::max(ems(*this, 0.6), (width() - ems(*this, kReviewWidthEm)) / 2);
    const int top = std::max(ems(*this, 0.6), (height() - ems(*this, kReviewHeightEm)) / 2);
    layout()->setContentsMargins(side, top, side, top);
    layout()->setSpacing(ems(*this, 0.8));
    const int margin = ems(*this, height() < ems(*this, kLowestHeightWithAdviceEm) ? 0.6 : 1.1);
    m_plate->layout()->setContentsMargins(margin, margin, margin, margin * 2 / 3);
    m_plate->layout()->setSpacing(margin / 2);
    m_overview->layout()->setSpacing(margin / 3);
    // In the quiz the card has little to hold.
    m_plate->setMaximumHeight(m_activity.quiz() ? ems(*this, kQuizCardHeightEm) : QWIDGETSIZE_MAX);
    m_graph->setMinimumHeight(ems(*this, 3.6));
    m_graph->setMaximumHeight(ems(*this, 7));
    showAdvice();
}

void ReviewScreen::showAdvice()
{
    const std::optional<Habit> habit = m_activity.review().costliestHabit();
    const bool hasRoom = height() >= ems(*this, kLowestHeightWithAdviceEm);
    if (habit)
        m_habit->setText(
            tr("To work on: %1. %2").arg(ReviewTexts::of(*habit), hasRoom ? ReviewTexts::adviceOn(*habit) : QString()));
    m_lesson->setText(tr("Lesson"));
    for (QWidget* widget : QWidgetList{m_habit, m_lesson})
        widget->setVisible(habit && m_activity.isFinished());
}

void ReviewScreen::summarize()
{
    const Review& review = m_activity.review();
    const std::vector<WellRecording>& wells = m_activity.recording().wells;
    const Player& player = wells[indexOf(m_activity.well())].player;
    m_warning->setText(Names::unverifiedWarning({Names::of(player, m_activity.well(), wells.size())}));
    m_warning->setVisible(player.isUnverified());

    const bool hasVerdict = m_activity.isFinished() && !review.moves.empty();

    m_accuracy->setText(hasVerdict ? tr("Accuracy %L1%").arg(qRound(100 * review.accuracy())) : tr("Review"));

    const std::optional<RoundInMatch>& match = m_activity.recording().match;
    QStringList parts{match ? tr("Round %L1").arg(match->number) : QString(),
                      review.opener() == nullptr ? QString() : toQString(review.opener()->name)};
    if (hasVerdict) {
        const auto mistakes = static_cast<int>(review.mistakes().size());
        const auto chances = static_cast<int>(review.chances().size());
        parts << (mistakes == 0 ? tr("No mistakes") : tr("%Ln mistake(s)", nullptr, mistakes))
              << (chances == 0 ? QString() : tr("%Ln missed chance(s)", nullptr, chances));
        const Game& last = m_activity.timeline().lastGame();
        if (const Tally& tally = last.tally(); last.rulebook().rules().judgesFinesse)
            parts << tr("Finesse %L1%").arg(100 * (tally.pieces - tally.finesseFaults) / tally.pieces);
    }
    m_summary->setText(Names::joined(parts));
    followCurrent();
}

void ReviewScreen::followCurrent()
{
    const std::optional<std::size_t> current = m_activity.current();
    const std::optional<MistakeQuiz>& quiz = m_activity.quiz();
    const bool isAsking = quiz && quiz->stage == MistakeQuiz::Stage::Asking;
    // The list and the advice would give the answer away.
    m_overview->setVisible(!quiz);
    for (GameButton* button : {m_practise, m_try}) {
        button->setVisible(!quiz);
        button->setEnabled(current.has_value());
    }
    m_learn->setEnabled(!quiz && m_activity.isFinished() && !m_activity.movesForQuiz().empty());
    m_learn->setVisible(m_learn->isEnabled());
    m_answer->setVisible(isAsking);
    m_skip->setVisible(isAsking);
    m_next->setVisible(quiz && !isAsking);
    m_next->setText(quiz && quiz->isAtLast() ? tr("Finish") : tr("Next", "mistake"));

    spaceOut();
    m_graph->setCurrent(current);
    const QScopedValueRollback following(m_isFollowing, true);
    const int row = current ? m_moves->rowOf(*current) : -1;
    row < 0 ? m_list->clearSelection() : m_list->setCurrentIndex(m_moves->index(row, 0));
    // Once the list has found its height.
    QMetaObject::invokeMethod(
        m_list, [this] { m_list->scrollTo(m_list->currentIndex()); }, Qt::QueuedConnection);
    followBoard();
}

void ReviewScreen::showOutline()
{
    const AnalysisBoard& board = m_activity.board();
    const std::optional<std::size_t> current = m_activity.current();
    if (!current)
        return;
    const ReviewedMove& move = m_activity.review().moves[*current];
    // The quiz shows the mistake until the player starts on their own move, whose ghost could be taken for it.
    const bool showsMistake = board.isTrying() && m_activity.quiz() && !m_hasMovedPiece;
    m_view->board().setGhostAllowed(board.isTrying() && !showsMistake);
    if (showsMistake)
        return m_view->board().setTarget(m_activity.timeline().lastGame().rulebook().squaresOf(move.played.lock.piece),
                                         role::kDanger);
    const std::optional<Judgement>& judgement =
        board.line() == AnalysisBoard::Line::Tried ? board.triedJudgement() : move.judgement;
    const bool isJudged =
        board.line() != AnalysisBoard::Line::Engine && board.step() == 0 && judgement && !judgement->isStall();
    m_view->board().setTarget(board.target(), isJudged ? colorOf(*judgement) : role::kAccent);
}

void ReviewScreen::followBoard()
{
    const AnalysisBoard& board = m_activity.board();
    m_hasMovedPiece = false;
    showOutline();
    m_keys->setVisible(board.isTrying() && m_activity.quiz());
    QWidget* wanted = m_activity.quiz() ? static_cast<QWidget*>(m_panel) : m_list;
    if (board.isTrying())
        wanted = m_view;
    if (focusProxy() == wanted)
        return;
    setFocusProxy(wanted);
    if (isVisible())
        wanted->setFocus();
}

} // namespace stackwell
