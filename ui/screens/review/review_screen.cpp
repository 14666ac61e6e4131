#include "review_screen.h"

#include "caption.h"
#include "chooser.h"
#include "game_table.h"
#include "language.h"
#include "move_comparison.h"
#include "names.h"
#include "navigator.h"
#include "numbers.h"
#include "practice_activity.h"
#include "quality_graph.h"

#include <algorithm>

namespace stackwell {

ReviewScreen::ReviewScreen(ReviewActivity& activity, Navigator& navigator)
    : PageScreen(navigator, {66, 52})
    , m_activity(activity)
    , m_review(activity.review())
    , m_summary(new Caption(TextStyle::Heading, role::kAccent))
    , m_graph(new QualityGraph)
    , m_rows(new QStandardItemModel(0, 2, this))
    , m_mistakes(new GameTable(m_rows, 1))
    , m_comparison(new MoveComparison)
    , m_verdict(new Caption(TextStyle::Body, role::kText))
    , m_retry(addButton(GameButton::Weight::Primary, [this] { retry(); }))
{
    header().addWidget(m_summary);
    if (activity.recording().wells.size() > 1)
        header().addWidget(createSideChooser());
    m_verdict->setWordWrap(true);
    auto* row = new QHBoxLayout;
    body().addWidget(createWarning());
    body().addWidget(m_graph, 1);
    body().addLayout(row, 4);
    body().addWidget(m_verdict);
    row->addWidget(m_mistakes, 1);
    row->addWidget(m_comparison, 1);
    setFocusProxy(m_mistakes);

    connect(&activity, &ReviewActivity::started, this, &ReviewScreen::showWaiting);
    connect(&activity, &ReviewActivity::finished, this, &ReviewScreen::showReview);
    connect(&activity, &ReviewActivity::progressed, this, [this](int percent) {
        if (m_review.moves.empty() && percent > m_percentDone)
            m_summary->setText(tr("Going through the game: %L1%").arg(m_percentDone = percent));
    });
    connect(m_graph, &QualityGraph::movePicked, this, &ReviewScreen::showMove);
    connect(m_mistakes, &GameTable::activated, m_retry, &GameButton::click);
    connect(m_mistakes->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& index) {
                if (index.isValid() && std::cmp_less(index.row(), m_review.mistakes.size()))
                    showMove(m_review.mistakes[index.row()]);
            });
    keepTranslated(this, [this] {
        setTitle(tr("Review"));
        m_mistakes->setAccessibleName(tr("The moves that cost most"));
        m_rows->setHorizontalHeaderLabels({tr("Piece"), m_mistakes->accessibleName()});
        m_retry->setText(tr("Retry from Here"));
        if (!m_review.moves.empty())
            showReview();
    });
}

QWidget* ReviewScreen::createWarning()
{
    auto* warning = new Caption(TextStyle::Small, role::kGold, this);
    warning->setWordWrap(true);
    const auto follow = [this, warning] {
        const std::vector<WellRecording>& wells = m_activity.recording().wells;
        const Player& player = wells[indexOf(m_activity.well())].player;
        warning->setText(Names::unverifiedWarning({Names::of(player, m_activity.well(), wells.size())}));
        warning->setVisible(player.isUnverified());
    };
    connect(&m_activity, &ReviewActivity::started, warning, follow);
    keepTranslated(warning, follow);
    return warning;
}

QWidget* ReviewScreen::createSideChooser()
{
    auto* sides = new Chooser;
    keepTranslated(sides, [sides] { sides->setLabel(tr("Player")); });
    const std::vector<WellRecording>& wells = m_activity.recording().wells;
    for (const WellIndex well : wellIndices(wells.size()))
        sides->addItem(Names::of(wells[indexOf(well)].player, well, wells.size()));
    sides->setCurrentIndex(static_cast<int>(m_activity.well()));
    connect(sides, &Chooser::currentIndexChanged, this,
            [this](int index) { m_activity.reviewWell(static_cast<WellIndex>(index)); });
    return sides;
}

void ReviewScreen::showWaiting()
{
    m_percentDone = 0;
    m_summary->setText(tr("Going through the game: %L1%").arg(m_percentDone));
    m_graph->setReview(m_review);
    m_rows->setRowCount(0);
    m_verdict->clear();
    m_comparison->clear();
    m_retry->setEnabled(false);
}

void ReviewScreen::showReview()
{
    if (m_review.moves.empty()) {
        m_summary->clear();
        m_verdict->setText(tr("No piece was placed, so there is nothing to review."));
        return;
    }
    const Game& last = m_activity.timeline().lastGame();
    QString summary = tr("Accuracy %L1%").arg(qRound(100 * m_review.accuracy));
    if (const Tally& tally = last.tally(); last.rulebook().rules().judgesFinesse)
        summary += u"   ·   "_s + tr("Finesse %L1%").arg(100 * (tally.pieces - tally.finesseFaults) / tally.pieces);
    m_summary->setText(summary);
    m_graph->setReview(m_review);
    m_rows->setRowCount(0);
    for (const std::size_t index : m_review.mistakes)
        m_rows->appendRow({new QStandardItem(formatCount(m_review.moves[index].number)),
                           new QStandardItem(ReviewActivity::reasonText(m_review.moves[index]))});
    m_retry->setEnabled(true);

    // If there are no mistakes to show, show the move that came closest to the engine's.
    if (m_review.mistakes.empty())
        m_rows->appendRow({new QStandardItem, new QStandardItem(tr("None: a clean game."))});
    showMove(m_review.mistakes.empty()
                 ? std::ranges::min_element(m_review.moves, {}, &ReviewedMove::loss) - m_review.moves.begin()
                 : m_review.mistakes.front());
}

void ReviewScreen::showMove(std::size_t index)
{
    m_current = index;
    const ReviewedMove& move = m_review.moves[index];
    m_graph->setCurrent(index);
    m_comparison->setMove(m_activity.timeline().gameAt(move.before), move);
    m_verdict->setText(tr("Piece %L1").arg(move.number) + u": "_s
                       + (move.loss > 0 ? ReviewActivity::reasonText(move) : tr("As good as the engine's move")));
    const auto row = std::ranges::find(m_review.mistakes, index);
    m_mistakes->setCurrentIndex(row == m_review.mistakes.end()
                                    ? QModelIndex()
                                    : m_rows->index(static_cast<int>(row - m_review.mistakes.begin()), 0));
}

void ReviewScreen::retry()
{
    navigator().open(
        PracticeActivity::fromPosition(navigator().context(), m_activity.retry(m_review.moves[m_current])));
}

} // namespace stackwell
