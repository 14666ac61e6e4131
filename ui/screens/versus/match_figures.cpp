#include "match_figures.h"

#include "caption.h"
#include "chooser.h"
#include "figure_grid.h"
#include "game_graph.h"
#include "lettering.h"
#include "statistic.h"

#include <QVBoxLayout>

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

void MatchFigures::setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names,
                             const Timeline& lastRound)
{
    m_graph->setGame(lastRound);
    m_graphTitle->setText(names.first());
    m_rounds = rounds;
    m_names = names;
    m_chooser->clear();
    m_chooser->setLabel(tr("Figures"));
    RoundFigures all{0, {}, std::vector<Tally>(names.size())};
    for (const RoundFigures& round : rounds) {
        m_chooser->addItem(tr("Round %L1").arg(round.number));
        all.time += round.time;
        std::ranges::transform(all.tallies, round.tallies, all.tallies.begin(), sumOf);
    }
    m_chooser->setCurrentIndex(m_chooser->count() - 1);
    m_chooser->setVisible(rounds.size() > 1);
    m_chooser->addItem(tr("These rounds together"));
    m_rounds.push_back(all);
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
    const RoundFigures& round = m_rounds.at(std::max(m_chooser->currentIndex(), 0));
    QList<QList<Figure>> sides;
    for (const Tally& tally : round.tallies) {
        QList<Figure>& figures = sides.emplace_back();
        for (const Statistic statistic : Figures::ofMatch())
            figures.append(Figures::of(statistic, tally, round.time));
    }
    m_grid->showAsTable(m_names, sides);
    // The last choice is the sum, and the one before it the last round.
    m_graph->setVisible(m_hasRoomForGraph && m_chooser->currentIndex() == m_chooser->count() - 2);
    m_graphTitle->setVisible(!m_graph->isHidden());
}

} // namespace stackwell
