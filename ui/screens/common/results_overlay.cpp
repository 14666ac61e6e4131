#include "results_overlay.h"

#include "caption.h"
#include "figures.h"
#include "game_button.h"
#include "game_choices.h"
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

constexpr qreal kResultsCardWidthEm = 32;
constexpr int kBreakdownColumns = 2;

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
    , m_breakdown(new QGridLayout)
    , m_name(new QLineEdit)
    , m_nameRow(createNameRow())
{
    m_rank->setWordWrap(true);
    for (Caption* caption : {m_title, m_subtitle, m_headline, m_rank}) {
        caption->setAlignment(Qt::AlignCenter);
        content().addWidget(caption);
    }
    content().addLayout(m_breakdown);
    content().addWidget(m_nameRow);
    content().addLayout(createButtons());
    m_guard = new StrayKeyFilter(
        [&model] { return model.now(); },
        [&preferences](const PhysicalKey& key) { return preferences.bindings().commandOf(key); }, this);
    keepTranslated(this, [this] { refresh(); });
}

void ResultsOverlay::setResult(const Placing& placing)
{
    m_placing = placing;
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

QWidget* ResultsOverlay::createNameRow()
{
    auto* row = new QWidget;
    auto* label = new Caption(TextStyle::Body, role::kQuietText);
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(4, 0, 4, 8);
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
    row->addWidget(again, 0, 0, 1, 2);
    row->addWidget(review, 0, 2);
    connect(review, &GameButton::clicked, this, &ResultsOverlay::reviewChosen);
    int column = 0;
    for (GameButton* button : {replay, scores, home})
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
        replay->setText(tr("Replay"));
        scores->setText(tr("High Scores"));
        home->setText(tr("Home"));
    });
    return row;
}

QString ResultsOverlay::titleText() const
{
    if (m_model.game().status() == Status::Won)
        return m_model.game().rulebook().mode().timeLimit ? tr("Time’s up!") : tr("You made it!");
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
        return best.isEmpty() ? tr("Rank 1: your first result here.") : tr("★ New personal best! It was %1.").arg(best);
    case Placing::Kind::OutsideTable:
        return tr("Not among the best %L1. Your best is %2.").arg(kRankedEntriesPerTable).arg(best);
    case Placing::Kind::Unfinished:
        return tr("Only a finished run ranks.");
    case Placing::Kind::Practice:
        return tr("Practice enters no high-score table.");
    case Placing::Kind::NothingPlayed:
        return tr("No piece was placed, so this game does not count.");
    case Placing::Kind::ChosenSetup:
        break;
    }
    return tr("A game with a chosen seed, queue or board does not rank.");
}

void ResultsOverlay::fillBreakdown()
{
    while (const std::unique_ptr<QLayoutItem> item{m_breakdown->takeAt(0)})
        delete item->widget();
    m_breakdown->setContentsMargins(4, 12, 4, 12);
    m_breakdown->setColumnMinimumWidth(2, ems(*this, 2));

    const QList<Figure> figures = Figures::breakdown(m_model.game());
    const auto count = static_cast<int>(figures.size());
    const int rows = (count + kBreakdownColumns - 1) / kBreakdownColumns;
    for (int i = 0; i < count; ++i) {
        auto* label = new Caption(TextStyle::Body, role::kQuietText);
        auto* value = new Caption(TextStyle::Strong, figures[i].color);
        label->setText(figures[i].label);
        value->setText(figures[i].value);
        value->setAlignment(Qt::AlignTrailing);
        // Each pair of columns is followed by an empty one.
        const int column = i / rows * 3;
        m_breakdown->addWidget(label, i % rows, column);
        m_breakdown->addWidget(value, i % rows, column + 1);
        m_breakdown->setColumnStretch(column, 1);
    }
}

void ResultsOverlay::refresh()
{
    if (m_model.phase() != GameModel::Phase::Over)
        return;
    const Game& game = m_model.game();
    const bool isRanked = m_placing.kind == Placing::Kind::Ranked;
    const bool isRecord = isRanked && m_placing.rank == 1 && m_placing.bestBefore;
    const bool isWon = game.status() == Status::Won;

    m_title->setText(titleText());
    m_title->setColor(isWon ? role::kAccent : role::kText);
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
    fillBreakdown();
}

} // namespace stackwell
