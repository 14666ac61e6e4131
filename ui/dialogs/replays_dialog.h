#pragma once

#include "replay_library.h"

#include <QDialog>

#include <optional>

class QLabel;
class QPushButton;
class QTreeWidget;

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
    QString nameOf(const RecordingSummary& game) const;
    void fill();
    void followSelection();
    void watch();
    void toggleStar();
    void exportReplay();
    void deleteReplay();

    ReplayLibrary& m_library;
    const GameChoices& m_choices;
    QList<ReplayEntry> m_entries;
    QTreeWidget* m_list;
    QLabel* m_note;
    QPushButton* m_watch = nullptr;
    QPushButton* m_star = nullptr;
    QList<QPushButton*> m_needSelection;
};

} // namespace stackwell
