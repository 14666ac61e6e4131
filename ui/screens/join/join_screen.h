#pragma once

#include "join_activity.h"
#include "page_screen.h"

class QLineEdit;
class QStandardItemModel;

namespace stackwell {

class Caption;
class GameTable;

/// Takes an invite or an address, and lists the rooms on the local network.
class JoinScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = JoinActivity;

    JoinScreen(JoinActivity& activity, Navigator& navigator);

private:
    void listRooms();
    void followInput();
    void join();

    JoinActivity& m_activity;
    QLineEdit* m_name;
    QLineEdit* m_invite;
    Caption* m_problem;
    QStandardItemModel* m_rooms;
    GameTable* m_list;
    Caption* m_note;
    GameButton* m_join;
};

} // namespace stackwell
