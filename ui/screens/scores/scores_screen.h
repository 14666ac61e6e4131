#pragma once

#include "browsing_activities.h"
#include "page_screen.h"
#include "score_book.h"

#include <optional>

class QSortFilterProxyModel;

namespace stackwell {

class Chooser;
class GameTable;
class ProgressPlot;
class ScoreTableModel;

/// The high-score tables, and the player's progress in each.
class ScoresScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = ScoresActivity;

    /// Opens on the activity's table even if that is empty, and else on that of the latest game.
    ScoresScreen(ScoresActivity& activity, Navigator& navigator);

    /// Writes the table that is shown to a CSV file.
    Failure exportTo(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void createButtons();
    std::optional<TableId> currentTable() const;
    std::optional<ScoreEntry> selectedEntry() const;
    void fillChooser(const std::optional<TableId>& wanted);
    void showTable();
    void showProgress();
    void followSelection();
    void watch();
    void removeEntry();
    void removeTable();
    void askToExport();

    HighScores& m_scores;
    ScoreTableModel* m_model;
    QSortFilterProxyModel* m_sorted;
    Chooser* m_chooser;
    GameTable* m_view;
    Caption* m_empty;
    Chooser* m_figure;
    Caption* m_totals;
    ProgressPlot* m_plot;
    GameButton* m_watch = nullptr;
    GameButton* m_remove = nullptr;
    QList<QWidget*> m_needTable;
};

} // namespace stackwell
