#pragma once

#include "replay_library.h"
#include "replay_list_model.h"

#include <QDialog>

#include <optional>

class QLabel;
class QPushButton;
class QTreeView;

namespace stackwell {

class GameChoices;

/// The library of replays.
class ReplaysDialog : public QDialog {
    Q_OBJECT

public:
    ReplaysDialog(ReplayLibrary& library, const GameChoices& choices, QWidget* parent = nullptr);

signals:
    void watchChosen(stackwell::GameId id);

private:
    QWidget* createButtons();
    std::optional<ReplayEntry> selected() const;
    void followList();
    void followSelection();
    void watch();
    void toggleStar();
    void exportReplay();
    void deleteReplay();

    ReplayLibrary& m_library;
    ReplayListModel* m_model;
    int m_row = 0; ///< The selected row, which is selected again when the list changes.
    GameId m_selectedId{};
    QTreeView* m_list;
    QLabel* m_note;
    QPushButton* m_watch = nullptr;
    QPushButton* m_star = nullptr;
    QList<QPushButton*> m_needSelection;
};

} // namespace stackwell
