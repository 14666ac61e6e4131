#pragma once

#include "page_screen.h"
#include "room_activity.h"

class QStackedLayout;

namespace stackwell {

class Caption;
class ChatPanel;
class Chooser;
class InvitePanel;
class MemberPanel;
class VersusRulesPage;

/// A room between its matches, and the way into it. It brings up each round that the player is to see.
class RoomScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = RoomActivity;

    RoomScreen(RoomActivity& room, Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// In the order of the stacked pages.
    enum class Page : std::uint8_t { Outside, Members, Rules };

    QWidget* createOutsidePage();
    QWidget* createMembersPage();
    QWidget* createRulesPage();
    bool isInside() const;
    /// Whether there is a round of the present match to look at.
    bool hasRoundToShow() const;
    void refresh();
    void describeOutside();
    void describeRoom();
    QString whatHappensNext() const;
    void pressMainButton();
    void followRoundStart();
    void showRound();

    RoomActivity& m_room;
    InvitePanel* m_invite;
    MemberPanel* m_members;
    ChatPanel* m_chat;
    VersusRulesPage* m_rules;
    Chooser* m_rounds;
    Caption* m_outsideText;
    Caption* m_code;
    Caption* m_summary;
    Caption* m_next;
    QStackedLayout* m_pages;
    GameButton* m_rulesButton;
    GameButton* m_watch;
    GameButton* m_main;
    std::optional<RoomRules> m_shownRules;
    bool m_showsRules = false;
    bool m_isRoundDue = false;
};

} // namespace stackwell
