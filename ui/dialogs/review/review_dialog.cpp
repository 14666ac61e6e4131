#include "review_dialog.h"

#include "lettering.h"
#include "move_comparison.h"
#include "names.h"
#include "quality_graph.h"
#include "result.h"
#include "roomy_delegate.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QListWidgetItem>
#include <QMetaObject>
#include <QProgressBar>
#include <QPushButton>

#include <algorithm>
#include <optional>

namespace stackwell {

ReviewDialog::ReviewDialog(Timeline timeline, std::size_t previews, QWidget* parent)
    : QDialog(parent)
    , m_activity(std::move(timeline), previews)
    , m_review(m_activity.review())
    , m_summary(new QLabel)
    , m_progress(new QProgressBar)
    , m_graph(new QualityGraph)
    , m_mistakes(new QListWidget)
    , m_comparison(new MoveComparison)
    , m_verdict(new QLabel)
{
    setWindowTitle(tr("Review"));
    m_summary->setFont(styledFont(*this, TextStyle::Heading));
    m_verdict->setWordWrap(true);
    m_mistakes->setAccessibleName(tr("The moves that cost most"));
    m_mistakes->setItemDelegate(new RoomyDelegate(m_mistakes));
    m_mistakes->setWordWrap(true);
    m_mistakes->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    m_retry = buttons->addButton(tr("&Retry from Here"), QDialogButtonBox::AcceptRole);
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_summary, 1);
    if (m_activity.recording().wells.size() > 1)
        heading->addWidget(createSideChooser());

    auto* grid = new QGridLayout(this);
    grid->addLayout(heading, 0, 0, 1, 2);
    grid->addWidget(m_progress, 1, 0, 1, 2);
    grid->addWidget(m_graph, 2, 0, 1, 2);
    grid->addWidget(new QLabel(m_mistakes->accessibleName()), 3, 0);
    grid->addWidget(m_verdict, 3, 1);
    grid->addWidget(m_mistakes, 4, 0);
    grid->addWidget(m_comparison, 4, 1);
    grid->addWidget(buttons, 5, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    grid->setRowStretch(4, 1);
    resize(ems(*this, 62), ems(*this, 52));

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        accept();
        emit retryChosen(m_activity.retry(m_review.moves[m_current]));
    });
    connect(this, &QDialog::finished, &m_activity, [this] { m_activity.leave(nullptr); });
    connect(&m_activity, &ReviewActivity::started, this, &ReviewDialog::showWaiting);
    connect(&m_activity, &ReviewActivity::finished, this, &ReviewDialog::showReview);
    connect(&m_activity, &ReviewActivity::progressed, this,
            [this](int percent) { m_progress->setValue(std::max(m_progress->value(), percent)); });
    connect(m_graph, &QualityGraph::movePicked, this, &ReviewDialog::showMove);
    connect(m_mistakes, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row >= 0 && std::cmp_less(row, m_review.mistakes.size()))
            showMove(m_review.mistakes[row]);
    });
    m_activity.begin();
}

QWidget* ReviewDialog::createSideChooser()
{
    auto* sides = new QComboBox;
    sides->setAccessibleName(tr("Player"));
    const std::vector<WellRecording>& wells = m_activity.recording().wells;
    for (const WellIndex well : wellIndices(wells.size()))
        sides->addItem(Names::of(wells[indexOf(well)].player, well, wells.size()));
    connect(sides, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_activity.reviewWell(static_cast<WellIndex>(index)); });
    return sides;
}

void ReviewDialog::showWaiting()
{
    m_summary->setText(tr("The engine is going through the game…"));
    m_progress->reset();
    m_progress->show();
    m_graph->setReview(m_review);
    m_mistakes->clear();
    m_verdict->clear();
    m_comparison->clear();
    m_retry->setEnabled(false);
}

void ReviewDialog::showReview()
{
    m_progress->hide();
    if (m_review.moves.empty()) {
        m_summary->setText(tr("No piece was placed, so there is nothing to review."));
        return;
    }
    const Game& last = m_activity.timeline().lastGame();
    QString summary = tr("Accuracy %L1%").arg(qRound(100 * m_review.accuracy));
    if (const Tally& tally = last.tally(); last.rulebook().rules().judgesFinesse)
        summary += u"   ·   "_s + tr("Finesse %L1%").arg(100 * (tally.pieces - tally.finesseFaults) / tally.pieces);
    m_summary->setText(summary);
    m_graph->setReview(m_review);
    for (const std::size_t index : m_review.mistakes)
        m_mistakes->addItem(tr("Piece %L1").arg(m_review.moves[index].number) + u'\n'
                            + ReviewActivity::reasonText(m_review.moves[index]));
    m_retry->setEnabled(true);
    m_retry->setDefault(true);
    m_mistakes->setFocus();
    // If there are no mistakes to show, show the move that came closest to the engine's.
    showMove(std::ranges::min_element(m_review.moves, {}, &ReviewedMove::loss) - m_review.moves.begin());
    if (m_review.mistakes.empty())
        new QListWidgetItem(tr("None: a clean game."), m_mistakes);
    else
        m_mistakes->setCurrentRow(0);
}

void ReviewDialog::showMove(std::size_t index)
{
    m_current = index;
    const ReviewedMove& move = m_review.moves[index];
    m_graph->setCurrent(index);
    m_comparison->setMove(m_activity.timeline().gameAt(move.before), move);
    m_verdict->setText(tr("Piece %L1").arg(move.number) + u": "_s
                       + (move.loss > 0 ? ReviewActivity::reasonText(move) : tr("As good as the engine's move")));
    const auto row = std::ranges::find(m_review.mistakes, index);
    m_mistakes->setCurrentRow(row == m_review.mistakes.end() ? -1 : static_cast<int>(row - m_review.mistakes.begin()));
}

} // namespace stackwell
