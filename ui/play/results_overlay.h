#pragma once

#include "controls/overlay.h"
#include "game_keeper.h"
class QGridLayout;
class QLineEdit;

namespace stackwell {

class Caption;

/// How the game went, and where it ranks.
class ResultsOverlay : public Overlay {
    Q_OBJECT

public:
    ResultsOverlay(const GameModel& model, const Preferences& preferences, QWidget* parent);

    void setResult(const Placing& placing);
    /// Notes a key that was pressed on the way here. See eventFilter().
    void noteHammering();
    /// Passes on a name that is still being typed.
    void commitName();

    /// Until the keys of the game have been quiet for a while, they do nothing here.
    bool eventFilter(QObject* watched, QEvent* event) override;

signals:
    void nameChosen(const QString& name);
    void againChosen();
    void reviewChosen();
    void replayChosen();
    void scoresChosen();
    void homeChosen();

private:
    QWidget* createNameRow();
    QLayout* createButtons();
    QString titleText() const;
    QString placingText() const;
    void fillBreakdown();
    void refresh();

    const GameModel& m_model;
    const Preferences& m_preferences;
    Placing m_placing;
    std::optional<Duration> m_hammeredAt;
    Caption* m_title;
    Caption* m_subtitle;
    Caption* m_headline;
    Caption* m_rank;
    QGridLayout* m_breakdown;
    QLineEdit* m_name;
    QWidget* m_nameRow;
};

} // namespace stackwell
