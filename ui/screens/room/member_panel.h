#pragma once

#include "room_activity.h"

#include <QWidget>

class QStandardItemModel;

namespace stackwell {

class Chooser;
class GameButton;
class GameTable;

/// Who is in a room. Its leader can add bots here, and give the chosen member a handicap or remove them.
class MemberPanel : public QWidget {
    Q_OBJECT

public:
    explicit MemberPanel(RoomActivity& room);

    void refresh();

private:
    /// Null if none is chosen.
    const Member* chosen() const;
    QString nameOf(const Member& member) const;
    QString stateOf(const Member& member) const;
    void fillRows();
    void refreshTools();
    void offerBots();
    void removeChosen();

    RoomActivity& m_room;
    QStandardItemModel* m_rows;
    GameTable* m_table;
    QWidget* m_tools;
    GameButton* m_addBot;
    Chooser* m_handicap;
    GameButton* m_remove;
    std::vector<MemberId> m_shown; ///< In the order of the rows.
};

} // namespace stackwell
