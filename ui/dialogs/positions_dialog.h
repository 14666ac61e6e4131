#pragma once

#include "profile.h"

#include <QDialog>

class QLabel;
class QListView;
class QPushButton;

namespace stackwell {

class PositionsModel;

/// The saved positions of Practice, each with a picture of its board.
class PositionsDialog : public QDialog {
    Q_OBJECT

public:
    explicit PositionsDialog(Profile& profile, QWidget* parent = nullptr);

signals:
    void positionChosen(stackwell::GameId id);

private:
    void fill();
    void openSelected();
    void discardSelected();

    Profile& m_profile;
    PositionsModel* m_model;
    QListView* m_list;
    QLabel* m_note;
    QPushButton* m_open = nullptr;
    QPushButton* m_discard = nullptr;
};

} // namespace stackwell
