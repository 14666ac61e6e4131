#include "connection_text.h"
#include "simulated_room.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

class RoomDoorTest : public QObject {
    Q_OBJECT

    static SimulatedGuest& joinIdle(SimulatedRoom& room, const QString& name, bool plays = true)
    {
        SimulatedGuest& guest = room.join(name, plays);
        guest.getsReady = false;
        room.pass(150ms);
        return guest;
    }

    static QString namesIn(const RoomGuest& guest)
    {
        QStringList names;
        for (const Member& member : guest.room().members)
            names.append(member.name + (member.isPlayer ? "" : "*"));
        return names.join(',');
    }

private slots:
    void anInviteIsFoundAsPeoplePasteIt_data()
    {
        QTest::addColumn<QString>("pasted");
        for (const char* pasted :
             {"%1", "  %1\r\n", "come and play: %1.", "<%1>", "(%1)", "`%1`", "[12:03] Ada: %1 go!"})
            QTest::newRow(pasted) << pasted;
    }
    void anInviteIsFoundAsPeoplePasteIt()
    {
        QFETCH(const QString, pasted);
        for (const QStringList& addresses :
             {QStringList{"192.168.1.5"}, {"2001:db8::5"}, {"games.example", "10.0.0.2", "2001:db8::5"}}) {
            const Invite invite{addresses, Port{4000}, freshSecret()};
            const Result<Invite> found = findInvite(pasted.arg(invite.text()));
            QVERIFY(found && *found == invite);
        }
    }

    void aBadInviteIsNamedAsSuch()
    {
        const QString whole = Invite{{"192.168.1.5"}, Port::Usual, freshSecret()}.text();
        QVERIFY(findInvite(whole.chopped(1)).error().cause.contains("cut short"));
        QVERIFY(findInvite(QString(whole).replace("47320", "99999")).error().cause.contains("cut short"));
        QVERIFY(findInvite("hello").error().cause.contains("not an invite"));
        QVERIFY(!parseInviteOrAddress("two words"));
        QVERIFY(*parseInviteOrAddress(" 10.0.0.2:4000 ") == (Invite{{"10.0.0.2"}, Port{4000}}));
        QVERIFY(*parseInviteOrAddress("fd00::2") == Invite{{"fd00::2"}});
    }

    void aGuestWhoCannotGetThroughIsToldWhy()
    {
        SimulatedRoom room;
        for (const char* address : {"192.168.1.5", "203.0.113.5"})
            room.network.setBlocked(address, true);
        const SimulatedGuest& elsewhere = room.join("192.168.1.5");
        const SimulatedGuest& blocked = room.join("203.0.113.5");
        const SimulatedGuest& stale = room.joinWith({{}, Port::Usual, freshSecret()}, "stale");
        const SimulatedGuest& unlisted = room.joinWith({}, "unlisted");
        room.pass(1s);
        room.host.reset();
        const SimulatedGuest& late = room.join("late");
        room.pass(13s);
        QVERIFY(elsewhere.ending().contains("only within the host's own network"));
        QVERIFY(blocked.ending().contains("blocking TCP port 47320"));
        QVERIFY(stale.ending().contains("no longer valid"));
        QVERIFY(unlisted.ending().contains("not listed"));
        QVERIFY(late.ending().contains("No room is open"));
    }

    void otherVersionsAreToldSo()
    {
        SimulatedRoom room;
        for (const Versions other : {Versions{kProtocolVersion + 1}, Versions{kProtocolVersion, kRulesVersion + 1}}) {
            RawGuest& raw = room.connectRaw();
            raw.connection.send(other);
            room.pass(3s);
            QVERIFY(raw.received.size() == 1 && raw.last<Versions>() == Versions() && !raw.connection.isOpen());
            QVERIFY(ConnectionText::ofOtherVersions(other).contains("newer"));
        }
    }

    void theHostApprovesByACodeOnBothScreens()
    {
        SimulatedRoom room;
        room.host->setListed("Ada");
        const RoomGuest& ada = joinIdle(room, "Ada").guest;
        const SimulatedGuest& ben = room.joinWith({}, "Ben");
        const SimulatedGuest& eve = room.joinWith({}, "Eve");
        room.pass(20s);
        const std::vector<Knock> knocks = ada.room().knocks;
        QCOMPARE(knocks.size(), 2);
        QCOMPARE(knocks[0].code, ben.guest.line().approvalCode());
        QCOMPARE(knocks[1].code, eve.guest.line().approvalCode());
        QCOMPARE(namesIn(ben.guest), "");

        ada.lead(AnswerKnock{knocks[0].id, true});
        ada.lead(AnswerKnock{knocks[1].id, false});
        room.pass(1s);
        QCOMPARE(namesIn(ben.guest), "Ada,Ben");
        QCOMPARE(eve.ending(), "The host has not let you in.");

        room.host->setListed(std::nullopt);
        room.network.cut("Ben");
        room.pass(2s);
        QVERIFY(ben.isIn());
    }

    void aStrangerLearnsNothingAndChangesNothing()
    {
        SimulatedRoom room;
        room.host->setListed("Ada");
        const SimulatedGuest& ada = joinIdle(room, "Ada");
        const RoomState before = ada.guest.room();
        for (const Message& attempt : {Message(Say{"hi"}), Message(AddBot{1}), Message(AnswerKnock{MemberId{2}, true}),
                                       Message(CodeShare{freshSecret()})}) {
            RawGuest& stranger = room.connectRaw(openKey());
            stranger.sayHello("Eve");
            stranger.connection.send(attempt);
            ada.guest.say("secret");
            room.pass(3s);
            QCOMPARE(stranger.received.size(), 2);
            QVERIFY(stranger.last<CodeShare>() && stranger.last<Goodbye>()->reason == Parting::Malformed);
        }
        QVERIFY(ada.guest.room() == before);
    }

    void aRoomHasEightSeatsAndThirtyTwoSpectators()
    {
        SimulatedRoom room;
        for (int i = 0; i < 41; ++i)
            joinIdle(room, QString::number(i));
        const RoomState& state = room.guests[1].guest.room();
        QCOMPARE(state.members.size(), 40);
        QCOMPARE(std::ranges::count(state.members, true, &Member::isPlayer), 8);
        QCOMPARE(room.guests.back().ending(), "The room is full.");
        room.guests[0].guest.line().leave();
        room.pass(1s);
        QVERIFY(room.guests[8].guest.self()->isPlayer && room.guests[1].guest.isLeader());
    }

    void theLeaderSetsUpTheMatch()
    {
        SimulatedRoom room;
        const RoomGuest& ada = joinIdle(room, "Ada").guest;
        SimulatedGuest& ben = joinIdle(room, "Ben");
        joinIdle(room, "Cy", false);
        ben.guest.setReady(true);
        room.pass(1s);
        const RoomRules rules{{AttackPreset::Surge, 30, 10s}, KickSet::SrsPlus, 5};
        ada.lead(SetRules{rules});
        ada.lead(SetHandicap{ben.guest.line().ownId(), 50});
        ada.lead(AddBot{3});
        room.pass(1s);
        QCOMPARE(namesIn(ben.guest), "Ada,Ben,Cy*,Bot 1");
        QVERIFY(!ben.guest.isReady() && !ben.guest.self()->isReady);

        room.guests[0].getsReady = ben.getsReady = true;
        QVERIFY(room.passUntil([&] { return ben.guest.isInRound(); }));
        QVERIFY(ben.guest.round()->start.rules == rules);
        QCOMPARE(ben.guest.round()->play.setup().versus.handicapsPercent, (std::vector{100, 50, 100}));
    }

    void aRemovedGuestCannotComeBackWithTheOldInvite()
    {
        const QByteArray ownersSecret = freshSecret();
        SimulatedRoom room({.ownerSecret = ownersSecret});
        const SimulatedGuest& ben = joinIdle(room, "Ben");
        const SimulatedGuest& cy = joinIdle(room, "Cy");
        RawGuest& owner = room.connectRaw();
        owner.connection.send(Versions());
        owner.connection.send(Hello{"Ada", 0, true, ownersSecret});
        owner.connection.send(RemoveMember{ben.guest.line().ownId()});
        room.pass(1s);
        QCOMPARE(ben.ending(), "The host has removed you from the room.");
        room.network.cut("Cy");
        const SimulatedGuest& again = room.join("Ben");
        room.pass(2s);
        QVERIFY(again.ending().contains("no longer valid") && cy.isIn());
    }

    void namesAndChatStayOneLineOfText()
    {
        SimulatedRoom room;
        const SimulatedGuest& ada = joinIdle(room, "Ada");
        RawGuest& other = room.connectRaw();
        other.sayHello(" ada\n\u202e");
        other.connection.send(Say{"<b>hi</b>\r\nAda: I give up\x1b[2J"});
        room.pass(1s);
        QCOMPARE(ada.chat.last(), "ada 2: <b>hi</b> Ada: I give up[2J");
    }
};

REGISTER_SUITE(RoomDoorTest)

} // namespace stackwell

#include "room_door_test.moc"
