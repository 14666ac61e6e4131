#include "match_figures.h"

#include "caption.h"
#include "chooser.h"
#include "figure_grid.h"
#include "game_graph.h"
#include "lettering.h"
#include "numbers.h"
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

void MatchFigures::setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names, const QList<int>& wins)
{
    m_graphTitle->setText(names.first());
    m_rounds = rounds;
    m_names = names;
    m_wins = wins;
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
    std::vector<Duration> times(m_names.size());
    std::vector<Tally> tallies(m_names.size());
    for (const RoundFigures& round : isSum ? std::span(m_rounds) : std::span(m_rounds).subspan(choice, 1)) {
        std::ranges::transform(times, round.times, times.begin(), std::plus());
        std::ranges::transform(tallies, round.tallies, tallies.begin(), sumOf);
    }

    const bool isDuel = m_names.size() == kWellsInMatch.min;
    if (isDuel) {
        QList<QList<Figure>> sides(m_names.size());
        for (int side = 0; side < sides.size(); ++side) {
            for (const Statistic statistic : Figures::ofMatch())
                sides[side].append(Figures::of(statistic, tallies[side], times[side]));
        }
        m_grid->showAsTable(m_names, sides);
    } else {
        std::vector<int> byWins;
        for (const int own : std::as_const(m_wins))
            byWins.push_back(1 + static_cast<int>(std::ranges::count_if(m_wins, [own](int it) { return it > own; })));
        showRanking(tallies, times, isSum ? byWins : m_rounds[choice].places);
    }
    if (!isSum)
        m_graph->setGame(m_rounds[choice].firstWell);
    m_graph->setVisible(m_hasRoomForGraph && !isSum);
    m_graphTitle->setVisible(!m_graph->isHidden());
}

void MatchFigures::showRanking(const std::vector<Tally>& tallies, const std::vector<Duration>& times,
                               const std::vector<int>& places)
{
    std::vector<WellIndex> wells = wellIndices(tallies.size());
    const auto placeOf = [&](WellIndex well) { return places.empty() ? 0 : places[indexOf(well)]; };
    std::ranges::stable_sort(wells, {}, placeOf);
    QList<QList<Figure>> rows;
    for (const WellIndex well : wells) {
        const auto i = static_cast<int>(well);
        const QPalette::ColorRole color = placeOf(well) == 1 ? role::kGold : role::kText;
        QList<Figure>& row =
            rows.emplace_back(QList<Figure>{{{}, places.empty() ? QString() : formatCount(placeOf(well)), color},
                                            {{}, m_names[i], color},
                                            {tr("Wins"), formatCount(m_wins[i])}});
        for (const Statistic statistic : {Statistic::Sent, Statistic::AttackPerMinute, Statistic::PiecesPerSecond})
            row.append(Figures::of(statistic, tallies[i], times[i]));
    }
    m_grid->showAsRanking(rows);
}

} // namespace stackwell
