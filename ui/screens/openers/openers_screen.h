#pragma once

#include "openers_activity.h"
#include "page_screen.h"

class QLineEdit;
class QStandardItemModel;

namespace stackwell {

class DiagramGrid;
class GameTable;

/// The library of openers: a list, and the diagrams and follow-ups of the one that is chosen.
class OpenersScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = OpenersActivity;

    OpenersScreen(OpenersActivity& activity, Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* createDetails();
    std::optional<std::size_t> selected() const;
    void select(std::size_t index);
    void fillList();
    void showSelected();
    void train();
    void addOpener();
    void removeOpener();

    OpenersActivity& m_activity;
    QStandardItemModel* m_rows;
    GameTable* m_list;
    QLineEdit* m_bag;
    Caption* m_name;
    Caption* m_purpose;
    Caption* m_firstTitle;
    Caption* m_laterTitle;
    DiagramGrid* m_first;
    DiagramGrid* m_later;
    GameButton* m_remove = nullptr;
    GameButton* m_train = nullptr;
};

} // namespace stackwell
