#include "results_overlay.h"

#include "caption.h"
#include "figure_grid.h"
#include "figures.h"
#include "game_button.h"
#include "game_choices.h"
#include "game_graph.h"
#include "language.h"
#include "names.h"
#include "numbers.h"
#include "player_name.h"
#include "preferences.h"
#include "stray_key_filter.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QKeyEvent>
#include <QLineEdit>

namespace stackwell {

namespace {

constexpr qreal kResultsCardWidthEm = 43;
/// In a lower window the graph gives way to the figures.
constexpr qreal kLowestWindowWithGraphEm = 42;
constexpr int kBreakdownColumns = 3;

} // namespace

ResultsOverlay::ResultsOverlay(const GameModel& model, const Preferences& preferences, const GameChoices& choices,
                               QWidget* parent)
    : Overlay(kResultsCardWidthEm, parent)
    , m_model(model)
    , m_preferences(preferences)
    , m_choices(choices)
    , m_title(new Caption(TextStyle::Title, role::kText))
    , m_subtitle(new Caption(TextStyle::Small, role::kQuietText))
    , m_headline(new Caption(TextStyle::Display, role::kText))
    , m_rank(new Caption(TextStyle::Body, role::kQuietText))
    , m_breakdown(new FigureGrid)
    , m_splits(new FigureGrid)
    , m_graph(new GameGraph)
    , m_name(new QLineEdit)
    , m_nameRow(createNameRow())
{
    m_rank->setWordWrap(true);
    for (Caption* caption : {m_title, m_subtitle, m_headline, m_rank}) {
        caption->setAlignment(Qt::AlignCenter);
        content().addWidget(caption);
    }
    content().addWidget(m_breakdown);
    content().addWidget(m_splits);
    content().addWidget(m_graph);
    content().addWidget(m_nameRow);
    content().addLayout(createButtons());
    m_guard = new StrayKeyFilter(
        [&model] { return model.now(); },
        [&preferences](const PhysicalKey& key) { return preferences.bindings().commandOf(key); }, this);
    connect(m_guard, &StrayKeyFilter::quietened, this, [this] {
        if (m_placing.isRecord() && isVisible()) {
            m_name->setFocus();
            m_name->selectAll();
        }
    });
    keepTranslated(this, [this] { refresh(); });
}

void ResultsOverlay::setResult(const Placing& placing, const Splits& bestRun)
{
    m_placing = placing;
    m_bestRun = bestRun;
    m_graph->setGame(Timeline(m_model.closedRecording()));
    m_name->setText(m_preferences.playerName());
    m_guard->arm();
    refresh();
}

void ResultsOverlay::commitName()
{
    if (m_name->isModified()) {
        m_name->setModified(false);
        emit nameChosen(m_name->text());
    }
}

void ResultsOverlay::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape && !event->isAutoRepeat())
        emit commandChosen(Command::Home);
    else
        Overlay::keyPressEvent(event);
}

void ResultsOverlay::resizeEvent(QResizeEvent* /*event*/)
{
    showGraphIfRoom();
}

void ResultsOverlay::showGraphIfRoom()
{
    m_graph->setVisible(m_placing.kind != Placing::Kind::NothingPlayed
                        && height() >= ems(*this, kLowestWindowWithGraphEm));
}

QWidget* ResultsOverlay::createNameRow()
{
    auto* row = new QWidget;
    auto* label = new Caption(TextStyle::Body, role::kQuietText);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 0, 4, 0);
    layout->setSpacing(12);
    layout->addWidget(label);
    layout->addWidget(m_name, 1);
    m_name->setTextMargins(6, 4, 6, 4);
    keepTranslated(row, [this, label] {
        label->setText(tr("Name"));
        m_name->setAccessibleName(label->text());
    });

    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& typed) {
        if (const QString limited = limitedPlayerName(typed); limited != typed) {
            m_name->setText(limited);
            m_name->setModified(true);
        }
    });
    connect(m_name, &QLineEdit::editingFinished, this, &ResultsOverlay::commitName);
    connect(m_name, &QLineEdit::returnPressed, this, qOverload<>(&QWidget::setFocus));
    return row;
}

QLayout* ResultsOverlay::createButtons()
{
    auto* again = new GameButton(GameButton::Weight::Primary);
    auto* scores = new GameButton;
    auto* home = new GameButton;
    auto* replay = new GameButton;
    auto* row = new QGridLayout;
    row->setSpacing(0);
    auto* review = new GameButton;
    row->addWidget(again, 0, 0, 1, 4);
    connect(review, &GameButton::clicked, this, &ResultsOverlay::reviewChosen);
    int column = 0;
    for (GameButton* button : {replay, review, scores, home})
        row->addWidget(button, 1, column++);
    connect(replay, &GameButton::clicked, this, &ResultsOverlay::replayChosen);
    m_needPieces = {review, replay};
    setFocusProxy(again);
    connect(again, &GameButton::clicked, this, [this] { emit commandChosen(Command::Restart); });
    connect(scores, &GameButton::clicked, this, [this] { emit commandChosen(Command::Scores); });
    connect(home, &GameButton::clicked, this, [this] { emit commandChosen(Command::Home); });
    keepTranslated(this, [=] {
        again->setText(tr("Play Again"));
        review->setText(tr("Review"));
        replay->setText(tr("Watch"));
        scores->setText(tr("High Scores"));
        home->setText(tr("Home"));
    });
    return row;
}

QString ResultsOverlay::titleText() const
{
    if (m_model.game().status() == Status::Won)
        return m_model.game().rulebook().mode().timeLimit ? tr("Time’s up!") : tr("You made it!");
    if (m_placing.isRecord())
        return tr("New record!");
    return m_model.game().status() == Status::Lost ? tr("Game over") : tr("Game ended");
}

QString ResultsOverlay::placingText() const
{
    const Ranking ranking = m_model.game().rulebook().mode().ranking;
    const QString best = m_placing.bestBefore ? formatResult(*m_placing.bestBefore, ranking) : QString();
    switch (m_placing.kind) {
    case Placing::Kind::Ranked:
        if (m_placing.rank > 1)
            return tr("Rank %L1. Your best is %2.").arg(m_placing.rank).arg(best);
        return best.isEmpty() ? tr("Your first result. Can you beat it?")
                              : tr("★ New personal best! It was %1.").arg(best);
    case Placing::Kind::OutsideTable:
        return tr("Not among the best %L1. Your best is %2.").arg(kRankedEntriesPerTable).arg(best);
    case Placing::Kind::Unfinished:
        return tr("Only a finished run enters the high scores.");
    case Placing::Kind::Practice:
        return tr("Practice enters no high-score table.");
    case Placing::Kind::NothingPlayed:
        return tr("No piece was placed, so this game does not count.");
    case Placing::Kind::ChosenSetup:
        break;
    }
    if (m_model.game().setup().versus != VersusRules())
        return tr("A game with other attack rules enters no high-score table.");
    return tr("A game with a chosen seed, queue or board enters no high-score table.");
}

void ResultsOverlay::refresh()
{
    if (m_model.phase() != GameModel::Phase::Over)
        return;
    const Game& game = m_model.game();
    const bool isRanked = m_placing.kind == Placing::Kind::Ranked;
    const bool isRecord = m_placing.isRecord();
    const bool isWon = game.status() == Status::Won;

    m_title->setText(titleText());
    m_title->setColor(isWon || isRecord ? role::kAccent : role::kText);
    m_subtitle->setText(Names::of(game.setup(), m_choices.nameOf(game.setup())));
    m_headline->setText(Figures::headline(game).value);
    m_headline->setColor(isRecord ? role::kGold : role::kText);
    m_rank->setText(placingText());
    m_rank->setColor(isRecord ? role::kGold : role::kQuietText);
    m_nameRow->setVisible(isRanked);
    for (QWidget* button : std::as_const(m_needPieces))
        button->setEnabled(m_placing.kind != Placing::Kind::NothingPlayed);
    if (isRecord)
        setEdgeColor(role::kGold);
    else
        setEdgeColor(isWon ? role::kAccent : role::kEdge);
    m_breakdown->showAsList(Figures::breakdown(game, FigureChoice::of(m_preferences)), kBreakdownColumns);
    const QList<Figure> splits = Figures::splits(game, m_bestRun);
    m_splits->showAsRow(splits);
    m_splits->setVisible(!splits.isEmpty());
    showGraphIfRoom();
}

} // namespace stackwell
