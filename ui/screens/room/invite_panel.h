#pragma once

#include "room_activity.h"

#include <QWidget>

class QCheckBox;
class QLineEdit;

namespace stackwell {

class Caption;
class GameButton;

/// How others get into a room: its invite, the host's choice of who can reach it, and whoever asks to be let in.
class InvitePanel : public QWidget {
    Q_OBJECT

public:
    explicit InvitePanel(RoomActivity& room);

    void refresh();

signals:
    void copied();

private:
    QWidget* createInviteRow();
    QWidget* createReachRow();
    QWidget* createKnockRow();
    void answerKnock(bool isApproved);

    RoomActivity& m_room;
    QLineEdit* m_invite;
    GameButton* m_copy;
    QCheckBox* m_listed;
    QCheckBox* m_mapped;
    Caption* m_note;
    Caption* m_knockText;
    GameButton* m_approve;
    GameButton* m_refuse;
    QWidget* m_inviteRow;
    QWidget* m_reachRow;
    QWidget* m_knockRow;
    MemberId m_shownKnock = MemberId::Nobody;
};

} // namespace stackwell
