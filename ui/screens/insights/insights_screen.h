#pragma once

#include "insights_activity.h"
#include "page_screen.h"

namespace stackwell {

class Caption;
class Chooser;
class TrendPlot;

/// Accuracy and speed over the player's latest games, and the habits that cost most in them.
class InsightsScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = InsightsActivity;

    InsightsScreen(InsightsActivity& activity, Navigator& navigator);

private:
    struct HabitColumn {
        QWidget* card = nullptr;
        Caption* name = nullptr;
        Caption* figures = nullptr;
        Caption* advice = nullptr;
        std::array<GameButton*, 3> examples{};
    };

    HabitColumn createHabitColumn(qsizetype place);
    void refresh();
    void offerModes();
    void showTrends(const QList<StudiedGame>& games);
    void showHabit(const HabitColumn& column, const HabitReport& report);
    QString note() const;
    void openExample(qsizetype place, qsizetype example);

    InsightsActivity& m_activity;
    Chooser* m_modes;
    TrendPlot* m_accuracy;
    TrendPlot* m_speed;
    Caption* m_habitsTitle;
    Caption* m_note;
    std::array<HabitColumn, 3> m_columns;
    std::optional<ModeId> m_mode;
    QList<HabitReport> m_habits;
};

} // namespace stackwell
