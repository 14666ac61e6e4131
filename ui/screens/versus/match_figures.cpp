#include "match_figures.h"

#include "caption.h"
#include "chooser.h"
#include "figure_grid.h"
#include "game_graph.h"
#include "lettering.h"
#include "statistic.h"

#include <QVBoxLayout>

#include <span>

namespace stackwell {

MatchFigures::MatchFigures(QWidget* parent)
    : QWidget(parent)
    , m_chooser(new Chooser)
    , m_grid(new FigureGrid)
    , m_graphTitle(new Caption(TextStyle::Label, role::kAccent))
    , m_graph(new GameGraph)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chooser, 0, Qt::AlignHCenter);
    column->addWidget(m_grid);
    column->addSpacing(ems(*this, 0.4));
    column->addWidget(m_graphTitle);
    column->addWidget(m_graph);
    connect(m_chooser, &Chooser::activated, this, &MatchFigures::showChosen);
}

void MatchFigures::setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names)
{
    m_graphTitle->setText(names.first());
    m_rounds = rounds;
    m_names = names;
    m_chooser->clear();
    m_chooser->setLabel(tr("Figures"));
    for (const RoundFigures& round : rounds)
        m_chooser->addItem(tr("Round %L1").arg(round.number));
    m_chooser->setCurrentIndex(m_chooser->count() - 1);
    m_chooser->setVisible(rounds.size() > 1);
    m_chooser->addItem(tr("These rounds together"));

    showChosen();
}

void MatchFigures::setHasRoomForGraph(bool hasRoom)
{
    m_hasRoomForGraph = hasRoom;
    if (!m_rounds.empty())
        showChosen();
}

void MatchFigures::showChosen()
{
    // The choice after the last round is their sum.
    const auto choice = static_cast<std::size_t>(std::max(m_chooser->currentIndex(), 0));
    const bool isSum = choice >= m_rounds.size();
    Duration time{};
    std::vector<Tally> tallies(m_names.size());
    for (const RoundFigures& round : isSum ? std::span(m_rounds) : std::span(m_rounds).subspan(choice, 1)) {
        time += round.time;
        std::ranges::transform(tallies, round.tallies, tallies.begin(), sumOf);
    }

    QList<QList<Figure>> sides;
    for (const Tally& tally : tallies) {
        QList<Figure>& figures = sides.emplace_back();
        for (const Statistic statistic : Figures::ofMatch())
            figures.append(Figures::of(statistic, tally, time));
    }
    m_grid->showAsTable(m_names, sides);
    if (!isSum)
        m_graph->setGame(m_rounds[choice].firstWell);
    m_graph->setVisible(m_hasRoomForGraph && !isSum);
    m_graphTitle->setVisible(!m_graph->isHidden());
}

} // namespace stackwell
