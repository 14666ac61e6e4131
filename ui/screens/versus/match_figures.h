#pragma once

#include "versus_activity.h"

#include <QWidget>

namespace stackwell {

class Caption;
class Chooser;
class FigureGrid;
class GameGraph;

/// Both sides' figures for one round, or for all rounds together.
class MatchFigures : public QWidget {
    Q_OBJECT

public:
    explicit MatchFigures(QWidget* parent = nullptr);

    /// Shows the last of those rounds.
    void setRounds(const std::vector<RoundFigures>& rounds, const QStringList& names);
    void setHasRoomForGraph(bool hasRoom);

private:
    void showChosen();

    Chooser* m_chooser;
    FigureGrid* m_grid;
    Caption* m_graphTitle;
    GameGraph* m_graph;
    bool m_hasRoomForGraph = false;
    std::vector<RoundFigures> m_rounds;
    QStringList m_names;
};

} // namespace stackwell
