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
    , m_graphsSide(new Caption(TextStyle::Label, role::kAccent))
    , m_graph(new GameGraph)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_chooser, 0, Qt::AlignHCenter);
    column->addWidget(m_grid);
    column->addSpacing(ems(*this, 0.4));
    column->addWidget(m_graphsSide);
    column->addWidget(m_graph);
    connect(m_chooser, &Chooser::activated, this, &MatchFigures::showChosen);
}

void MatchFigures::setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names,
                             const Timeline& lastRound)
{
    m_graph->setGame(lastRound);
    m_graphsSide->setText(names.first());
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
    QList<QList<Figure>> sides(std::ssize(round.tallies));
    for (const Statistic statistic : Figures::ofMatch()) {
        // A first match would otherwise end in a table of zeros.
        const auto isZero = [&](const Tally& tally) {
            return Figures::of(statistic, tally, round.time) == Figures::of(statistic, Tally(), round.time);
        };
        const bool isMain = statistic == Statistic::TotalAttack || statistic == Statistic::VsScore;
        if (!isMain && std::ranges::all_of(round.tallies, isZero))
            continue;
        for (qsizetype side = 0; side < sides.size(); ++side)
            sides[side].append(Figures::of(statistic, round.tallies[side], round.time));
    }
    m_grid->showAsTable(m_names, sides);
    // The last choice is the sum, and the one before it the last round.
    m_graph->setVisible(m_hasRoomForGraph && m_chooser->currentIndex() == m_chooser->count() - 2);
    m_graphsSide->setVisible(!m_graph->isHidden());
}

} // namespace stackwell
