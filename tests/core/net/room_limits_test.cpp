#include "connection_text.h"
#include "message_codec.h"
#include "simulated_room.h"
#include "suite.h"

#include <QTest>

namespace stackwell {

/// Two honest players, and a third who breaks a limit in the middle of their round.
class RoomLimitsTest : public QObject {
    Q_OBJECT

    /// Lets the third well's pieces fall, and reports them as far as `reached`.
    void sendFalling(Time reached)
    {
        m_game->skipTo(reached);
        m_raw->connection.send(RoundMoves{RoundSerial{1}, {WellIndex{2}, m_movesSent++, reached, hashOf(*m_game)}});
    }

    Time roundTime() const { return m_room->guests[0].guest.roundTime(); }

    void checkDropped(Parting reason, Duration within)
    {
        const SimulatedGuest& ada = m_room->guests[0];
        const QString told = ConnectionText::ofAnnouncement(Departure{"Eve", reason});
        QVERIFY2(m_room->passUntil([&] { return ada.chat.contains(told); }, within), qPrintable(ada.chat.last()));
        m_raw->reads = true;
        m_room->pass(3s);
        QCOMPARE(m_raw->last<Goodbye>().value().reason, reason);
        QVERIFY(!m_raw->connection.isOpen());
        QVERIFY(ada.guest.isInRound() && roundTime() - ada.guest.round()->play.game(WellIndex::Second).time() < 300ms);
    }

    std::optional<SimulatedRoom> m_room;
    RawGuest* m_raw = nullptr;
    std::optional<Game> m_game;
    int m_movesSent = 0;

private slots:
    void init()
    {
        m_room.emplace(RoomOptions{.fixedPlayers = 3, .seed = Seed{3}});
        for (const char* name : {"Ada", "Ben"})
            m_room->join(name).timePerPiece = 500ms;
        m_room->pass(1s);
        m_raw = &m_room->connectRaw();
        m_raw->sayHello("Eve");
        QVERIFY(m_room->passUntil([&] { return m_raw->last<RoundStart>() && m_room->guests[0].guest.isInRound(); }));
        m_game.emplace(recordingAtStart(*m_raw->last<RoundStart>()).setup);
        m_movesSent = 0;
    }

    void badBytes_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<int>("reason");
        const auto row = [](const char* name, const QByteArray& bytes, Parting reason = Parting::Malformed) {
            QTest::newRow(name) << bytes << static_cast<int>(reason);
        };
        row("huge", QByteArray::fromHex("00010001"), Parting::MessageTooLarge);
        row("largest length", QByteArray::fromHex("ffffffff"), Parting::MessageTooLarge);
        row("empty", QByteArray(4, '\0'));
        row("unknown kind", QByteArray::fromHex("000000017e"));
        row("long chat", encodeMessage(Say{QString(kMaxChatCharacters + 1, 'a')}));
        row("a host's message", encodeMessage(MatchEnd{WellIndex{2}}));
        row("a leader's message", encodeMessage(RemoveMember{MemberId{1}}));
        row("an answer to no ping", encodeMessage(Pong{1us}));
        row("another's well", encodeMessage(RoundMoves{RoundSerial{1}, {WellIndex::First, 0, -2s}}));
        row("chat flood", encodeMessage(Say{"a"}).repeated(25), Parting::Flooding);
        row("request flood", encodeMessage(SetWishes()).repeated(120), Parting::Flooding);
        row("stale moves flood", encodeMessage(RoundMoves()).repeated(1200), Parting::Flooding);
    }
    void badBytes()
    {
        QFETCH(const QByteArray, bytes);
        QFETCH(const int, reason);
        m_raw->connection.link().write(bytes);
        checkDropped(static_cast<Parting>(reason), 1s);
    }

    void aClockThatRaces()
    {
        m_raw->onStep = [this] { sendFalling(std::max(roundTime(), roundTime() * 3 / 2)); };
        checkDropped(Parting::ClockRaces, 6s);
    }

    void aClockThatStalls()
    {
        m_raw->onStep = [this] { sendFalling(std::min(roundTime(), roundTime() / 4)); };
        checkDropped(Parting::ClockStalls, 9s);
    }

    void aWellThatTakesNoAttacks()
    {
        m_raw->onStep = [this] { sendFalling(roundTime()); };
        checkDropped(Parting::IgnoresAttacks, 40s);
    }

    void aReaderThatNeverReads()
    {
        m_raw->reads = false;
        m_raw->onStep = [this] {
            sendFalling(roundTime());
            if (m_movesSent % 24 != 0)
                return;
            for (const SimulatedGuest& each : m_room->guests)
                each.guest.say(QString(kMaxChatCharacters, QChar(0x4e00)));
        };
        checkDropped(Parting::DoesNotRead, 34s);
        QVERIFY(m_room->network.mostUnsentBytes() > 32LL * 1024 && m_room->network.mostUnsentBytes() < 40LL * 1024);
    }

    void connectionsThatNeverSpeakAreClosedAndKeepNobodyOut()
    {
        for (int i = 0; i < 100; ++i)
            m_room->connectRaw();
        const auto openCount = [this] {
            return std::ranges::count_if(m_room->rawGuests,
                                         [](const RawGuest& raw) { return raw.connection.isOpen(); });
        };
        const SimulatedGuest& late = m_room->join("Cy");
        m_room->pass(1s);
        QVERIFY(late.isIn() && openCount() <= 64);
        m_room->pass(13s);
        QCOMPARE(openCount(), 0);
    }

    void changedMessagesAreRefusedOrReadBackTheSame()
    {
        m_room->guests[0].guest.say("hello");
        m_room->pass(4s);
        Random random(Seed{5});
        int refused = 0;
        for (const Message& message : m_raw->received) {
            QByteArray bytes = encodeMessage(message).sliced(kLengthPrefixBytes);
            QCOMPARE(encodeMessage(decodeMessage(bytes).value()), encodeMessage(message));
            QVERIFY(!decodeMessage(bytes.chopped(1)) && !decodeMessage(bytes + '\0'));
            for (int change = 0; change < 20; ++change) {
                bytes[random.below(bytes.size())] = static_cast<char>(random.next());
                const std::optional<Message> changed = decodeMessage(bytes);
                refused += changed ? 0 : 1;
                QVERIFY(!changed || decodeMessage(encodeMessage(*changed).sliced(kLengthPrefixBytes)));
            }
        }
        QVERIFY(refused > 100);
    }

    void theFirstMessageNeverChanges() { QCOMPARE(encodeMessage(Versions{3, 5}).toHex(), "0000000300060a"); }
};

REGISTER_SUITE(RoomLimitsTest)

} // namespace stackwell

#include "room_limits_test.moc"
