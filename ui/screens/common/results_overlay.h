#pragma once

#include "command.h"
#include "figures.h"
#include "game_activity.h"
#include "overlay.h"

class QLineEdit;

namespace stackwell {

class Caption;
class FigureGrid;
class GameChoices;
class GameGraph;
class StrayKeyFilter;

/// How the game went, and where it ranks.
class ResultsOverlay : public Overlay {
    Q_OBJECT

public:
    ResultsOverlay(const GameModel& model, const Preferences& preferences, const GameChoices& choices, QWidget* parent);

    void setResult(const Placing& placing, const Splits& bestRun);
    StrayKeyFilter& guard() const { return *m_guard; }
    /// Passes on a name that is still being typed.
    void commitName();

signals:
    void nameChosen(const QString& name);
    void commandChosen(stackwell::Command command);
    void reviewChosen();
    void replayChosen();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* createNameRow();
    QLayout* createButtons();
    QString titleText() const;
    QString placingText() const;

    void showGraphIfRoom();
    void refresh();

    const GameModel& m_model;
    const Preferences& m_preferences;
    const GameChoices& m_choices;
    Placing m_placing;
    Splits m_bestRun;
    Caption* m_title;
    Caption* m_subtitle;
    Caption* m_headline;
    Caption* m_rank;
    FigureGrid* m_breakdown;
    FigureGrid* m_splits;
    GameGraph* m_graph;
    QLineEdit* m_name;
    QWidget* m_nameRow;
    QList<QWidget*> m_needPieces; ///< The buttons that have nothing to show of a game without a piece.
    StrayKeyFilter* m_guard = nullptr;
};

} // namespace stackwell
