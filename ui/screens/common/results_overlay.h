#pragma once

#include "command.h"
#include "game_activity.h"
#include "overlay.h"
class QGridLayout;
class QLineEdit;

namespace stackwell {

class Caption;
class GameChoices;
class StrayKeyFilter;

/// How the game went, and where it ranks.
class ResultsOverlay : public Overlay {
    Q_OBJECT

public:
    ResultsOverlay(const GameModel& model, const Preferences& preferences, const GameChoices& choices, QWidget* parent);

    void setResult(const Placing& placing);
    StrayKeyFilter& guard() const { return *m_guard; }
    /// Passes on a name that is still being typed.
    void commitName();

signals:
    void nameChosen(const QString& name);
    void commandChosen(stackwell::Command command);
    void reviewChosen();
    void replayChosen();

private:
    QWidget* createNameRow();
    QLayout* createButtons();
    QString titleText() const;
    QString placingText() const;
    void fillBreakdown();
    void refresh();

    const GameModel& m_model;
    const Preferences& m_preferences;
    const GameChoices& m_choices;
    Placing m_placing;
    Caption* m_title;
    Caption* m_subtitle;
    Caption* m_headline;
    Caption* m_rank;
    QGridLayout* m_breakdown;
    QLineEdit* m_name;
    QWidget* m_nameRow;
    QList<QWidget*> m_needPieces; ///< The buttons that have nothing to show of a game without a piece.
    StrayKeyFilter* m_guard = nullptr;
};

} // namespace stackwell
