#pragma once

#include "replay_library.h"
#include "score_book.h"

#include <QDialog>

#include <optional>

class QAction;
class QComboBox;
class QLabel;
class QPushButton;
class QSortFilterProxyModel;
class QTreeView;

namespace stackwell {

class HighScores;
class GameChoices;
class ProgressPlot;
class ScoreTableModel;

/// The high-score tables, and the player's progress in each.
class ScoresDialog : public QDialog {
    Q_OBJECT

public:
    /// Opens on `wanted` even if that table is empty, and else on that of the latest game.
    ScoresDialog(HighScores& scores, const ReplayLibrary& replays, const GameChoices& choices,
                 const std::optional<TableId>& wanted, QWidget* parent = nullptr);

    /// Writes the table that is shown to a CSV file.
    Failure exportTo(const QString& path);

signals:
    void watchChosen(stackwell::GameId id);

private:
    QWidget* createRanking();
    QWidget* createProgress();
    QWidget* createButtons();
    std::optional<TableId> currentTable() const;
    std::optional<ScoreEntry> selectedEntry() const;
    void fillChooser(const std::optional<TableId>& wanted);
    void showTable();
    void followSelection();
    void watch();
    void removeEntry();
    void removeTable();
    void askToExport();

    HighScores& m_scores;
    const ReplayLibrary& m_replays;
    const GameChoices& m_choices;
    ScoreTableModel* m_model;
    QSortFilterProxyModel* m_sorted;
    QComboBox* m_chooser;
    QTreeView* m_view;
    QLabel* m_empty;
    ProgressPlot* m_plot;
    QLabel* m_totals;
    QPushButton* m_watch = nullptr;
    QAction* m_removeEntry = nullptr;
    QList<QWidget*> m_needTable;
};

} // namespace stackwell
