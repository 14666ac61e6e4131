#pragma once

#include "browsing_activities.h"
#include "page_screen.h"
#include "replay_list_model.h"

#include <optional>

namespace stackwell {

class GameTable;

/// The library of replays.
class ReplayListScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = ReplayListActivity;

    ReplayListScreen(ReplayListActivity& activity, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::optional<ReplayEntry> selected() const;
    /// The selected replay, or all rounds of the selected imported match.
    QList<RecordingSummary> selectedRounds() const;
    void addTabs(ReplayListActivity::List first);
    void showList(ReplayListActivity::List list);
    void followList();
    void followSelection();
    void watch();
    void toggleStar();
    void exportReplay();
    void deleteReplay();

    ReplayListModel* m_model;
    GameTable* m_list;
    Caption* m_note;
    GameButton* m_star = nullptr;
    GameButton* m_export = nullptr;
    GameButton* m_importFolder = nullptr;
    QList<GameButton*> m_needSelection;
    // What is selected again when the list changes.
    int m_row = 0;
    GameId m_selectedId{};
};

} // namespace stackwell
