#include "move_panel.h"

#include "caption.h"
#include "game_button.h"
#include "key_presses.h"
#include "language.h"
#include "move_list_model.h"
#include "names.h"
#include "review_texts.h"
#include "verdict_marks.h"

#include <QBoxLayout>

namespace stackwell {

namespace {

constexpr std::size_t kMostPressesShown = 10;

QString symbolsOf(const Route& route)
{
    // In the order of Step.
    static const QStringList kSymbols{u"←"_s, u"→"_s, u"⇤"_s, u"⇥"_s, u"↻"_s, u"↺"_s, u"180°"_s};
    QStringList symbols;
    for (const Step step : std::span(route).first(std::min(route.size(), kMostPressesShown)))
        symbols.append(kSymbols.value(static_cast<int>(step)));
    if (route.size() > kMostPressesShown)
        symbols.append(u"…"_s);
    // The marks keep the arrows in their order in a language that is written from the right.
    return QChar(0x2066) + (symbols.isEmpty() ? u"–"_s : symbols.join(u' ')) + QChar(0x2069);
}

} // namespace

MovePanel::MovePanel(ReviewActivity& activity, const MoveListModel& moves, QWidget* parent)
    : QWidget(parent)
    , m_activity(activity)
    , m_board(activity.board())
    , m_moves(moves)
    , m_heading(new Caption(TextStyle::Heading, role::kText))
    , m_text(new Caption(TextStyle::Body, role::kText))
    , m_keys(new Caption(TextStyle::Body, role::kQuietText))
    , m_lineControls(new QWidget)
    , m_lines{new GameButton, new GameButton, new GameButton}
    , m_back(new GameButton)
    , m_forward(new GameButton)
    , m_position(new Caption(TextStyle::Small, role::kQuietText))
{
    m_text->setWordWrap(true);
    // The list above would jump if this line came and went.
    QSizePolicy keysPolicy = m_keys->sizePolicy();
    keysPolicy.setRetainSizeWhenHidden(true);
    m_keys->setSizePolicy(keysPolicy);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(3);
    auto* head = new QHBoxLayout;
    head->addWidget(m_heading, 1);
    head->addWidget(m_position);
    column->addLayout(head);
    for (QWidget* part : std::initializer_list<QWidget*>{m_text, m_keys, m_lineControls})
        column->addWidget(part);
    auto* row = new QHBoxLayout(m_lineControls);
    row->setContentsMargins({});
    row->setSpacing(0);
    // Back stays on the left in right-to-left languages too, to match the arrow keys.
    auto* steps = new QWidget;
    steps->setLayoutDirection(Qt::LeftToRight);
    auto* stepRow = new QHBoxLayout(steps);
    stepRow->setContentsMargins({});
    stepRow->setSpacing(0);
    stepRow->addWidget(m_back);
    stepRow->addWidget(m_forward);
    for (GameButton* button : m_lines)
        row->addWidget(button);
    row->addWidget(steps);
    row->addStretch();
    // After a click, the arrow keys still belong to the review.
    for (GameButton* button : {m_lines[0], m_lines[1], m_lines[2], m_back, m_forward})
        button->setFocusPolicy(Qt::TabFocus);
    for (int line = 0; GameButton * button : m_lines) {
        button->setCheckable(true);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        connect(button, &GameButton::clicked, this,
                [this, line = line++] { m_board.showLine(static_cast<AnalysisBoard::Line>(line)); });
    }
    connect(m_back, &GameButton::clicked, this, [this] { step(-1); });
    connect(m_forward, &GameButton::clicked, this, [this] { step(1); });
    connect(&m_board, &AnalysisBoard::changed, this, &MovePanel::describe);
    connect(&activity, &ReviewActivity::currentChanged, this, &MovePanel::describe);
    connect(&activity, &ReviewActivity::finished, this, &MovePanel::describe);
    keepTranslated(this, [this] {
        m_lines[0]->setText(tr("Played", "a line of moves"));
        m_lines[1]->setText(tr("Engine", "a line of moves"));
        m_lines[2]->setText(tr("Tried", "a line of moves"));
        for (GameButton* button : m_lines)
            button->setToolTip(tr("Which line of moves the well shows (Space)"));
        m_back->setSymbol(GameButton::Symbol::Previous, tr("Back along the line (←)"));
        m_forward->setSymbol(GameButton::Symbol::Next, tr("On along the line (→)"));
        m_keys->setToolTip(tr("← is a tap, ⇤ a slide to the wall, and ↻ a turn."));
        describe();
    });
}

void MovePanel::step(int moves)
{
    if (!hidesAnswer())
        m_board.showLine(m_board.line(), std::max(0, static_cast<int>(m_board.step()) + moves));
}

void MovePanel::switchLine()
{
    using enum AnalysisBoard::Line;
    if (!hidesAnswer())
        m_board.showLine(m_board.line() == Engine ? Played : Engine);
}

bool MovePanel::hidesAnswer() const
{
    return m_activity.quiz() && m_activity.quiz()->stage == MistakeQuiz::Stage::Asking;
}

void MovePanel::describe()
{
    m_keys->hide();
    const std::optional<std::size_t> current = m_activity.current();
    const std::optional<Judgement>& tried = m_board.triedJudgement();
    if (!current)
        say({}, role::kText,
            m_activity.isFinished() ? tr("No piece was placed, so there is nothing to review.") : QString());
    else if (m_activity.quiz())
        describeQuiz(*m_activity.quiz());
    else if (m_board.isTrying())
        say(tr("Your move"), role::kText, tr("Place a piece with your usual keys, and the engine will judge it."));
    else if (tried && m_board.line() == AnalysisBoard::Line::Tried)
        say(tr("Your try: %1").arg(ReviewTexts::of(tried->verdict)), colorOf(*tried), commentOn(*tried));
    else
        describeReviewed(*current);
    describeLines();
}

void MovePanel::describeReviewed(std::size_t index)
{
    const ReviewedMove& move = m_activity.review().moves.at(index);
    if (!move.judgement)
        return say(tr("Piece %L1").arg(move.played.number), role::kText, u"…"_s);
    if (m_board.line() == AnalysisBoard::Line::Engine && move.judgement->verdict > Verdict::Best)
        return say(tr("Piece %L1: the engine's line").arg(move.played.number), role::kAccent,
                   tr("The played move: %1").arg(commentOn(*move.judgement)));
    const QString verdict = move.judgement->isChance ? tr("Missed chance") : ReviewTexts::of(move.judgement->verdict);
    const bool isRemarkable = move.opener != nullptr || index == m_activity.review().bestMoment();
    say(tr("Piece %L1: %2").arg(move.played.number).arg(verdict), colorOf(*move.judgement),
        isRemarkable ? m_moves.commentOn(index) : commentOn(*move.judgement));
    if (move.played.lock.isFinesseFault) {
        m_keys->setText(tr("Pressed: %1     Needed: %2")
                            .arg(symbolsOf(pressesMade(m_activity.timeline(), move.played)),
                                 symbolsOf(pressesNeeded(m_activity.timeline(), move.played))));
        m_keys->show();
    }
}

void MovePanel::describeQuiz(const MistakeQuiz& quiz)
{
    const QString heading = tr("Mistake %L1 of %L2").arg(quiz.current + 1).arg(quiz.moves.size());
    const std::optional<Judgement>& tried = m_board.triedJudgement();
    const QString tally =
        quiz.isAtLast() ? u' ' + tr("You found %L1 of %L2.").arg(quiz.solved).arg(quiz.moves.size()) : QString();
    if (quiz.stage == MistakeQuiz::Stage::Solved)
        say(heading, role::kAccent,
            (tried.value().verdict == Verdict::Best ? tr("✓ That is the best move.") : tr("✓ That is a good move."))
                + tally);
    else if (quiz.stage == MistakeQuiz::Stage::Revealed)
        say(heading, role::kText, tr("The outline shows the engine's move.") + tally);
    else if (tried)
        say(heading, role::kDanger,
            tried->finding ? tr("✗ %1. Try again.").arg(commentOn(*tried))
                           : tr("✗ There is a better move. Try again."));
    else
        say(heading, role::kText, tr("The outline shows the move that you played. Find a better one, and play it."));
}

void MovePanel::say(const QString& heading, QPalette::ColorRole color, const QString& text)
{
    m_heading->setText(heading);
    m_heading->setColor(color);
    m_text->setText(text);
}

QString MovePanel::commentOn(const Judgement& judgement) const
{
    if (judgement.finding)
        return ReviewTexts::of(*judgement.finding, m_activity.recording().setup.shapes);
    if (judgement.verdict == Verdict::Inaccuracy)
        return tr("Another place would have held out longer");
    return judgement.verdict == Verdict::Good ? tr("A sound move, though the engine prefers another")
                                              : tr("As good as the engine's move");
}

void MovePanel::describeLines()
{
    m_lineControls->setVisible(m_activity.current() && !hidesAnswer());
    m_position->setVisible(!m_lineControls->isHidden() && !m_board.isTrying());
    for (int index = 0; GameButton * button : m_lines) {
        const auto line = static_cast<AnalysisBoard::Line>(index++);
        button->setChecked(line == m_board.line() && !m_board.isTrying());
        button->setEnabled(m_board.lengthOf(line) > 0);
    }
    m_lines.back()->setVisible(m_lines.back()->isEnabled());
    const std::size_t length = m_board.lengthOf(m_board.line());
    m_back->setEnabled(m_board.step() > 0);
    m_forward->setEnabled(m_board.step() < length);
    m_position->setText(
        Names::joined({tr("%L1 of %L2").arg(m_board.step()).arg(length), ReviewTexts::of(m_board.lastClear()),
                       m_board.needsHold() ? tr("Hold first") : QString()}));
}

} // namespace stackwell
