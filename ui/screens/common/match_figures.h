#pragma once

#include "round_figures.h"

#include <QWidget>

namespace stackwell {

class Caption;
class Chooser;
class FigureGrid;
class GameGraph;

/// Each well's figures for one round, or for all rounds together. More than two wells are listed by their places.
class MatchFigures : public QWidget {
    Q_OBJECT

public:
    explicit MatchFigures(QWidget* parent = nullptr);

    /// Shows the last of those rounds. `wins` are each well's in the match so far.
    void setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names, const QList<int>& wins);
    void setHasRoomForGraph(bool hasRoom);

private:
    void showChosen();
    /// `places` is empty if there are none.
    void showRanking(const std::vector<Tally>& tallies, const std::vector<Duration>& times,
                     const std::vector<int>& places);

    Chooser* m_chooser;
    FigureGrid* m_grid;
    Caption* m_graphTitle;
    GameGraph* m_graph;
    bool m_hasRoomForGraph = false;
    std::vector<RoundFigures> m_rounds;
    QStringList m_names;
    QList<int> m_wins;
};

} // namespace stackwell
