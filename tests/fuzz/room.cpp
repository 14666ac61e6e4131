#include "fuzz_input.h"
#include "message_codec.h"
#include "simulated_room.h"

#include <QCoreApplication>

namespace {

using namespace stackwell;

/// The messages in the input, each after a byte with its length. Those that do not decode are passed on all the same.
QByteArrayList framedMessagesIn(const QByteArray& bytes)
{
    constexpr qsizetype kMostMessages = 40;
    QByteArrayList messages;
    for (qsizetype at = 0; at < bytes.size() && messages.size() < kMostMessages;) {
        const QByteArray body = bytes.mid(at + 1, static_cast<quint8>(bytes[at]));
        at += 1 + body.size();
        if (const std::optional<Message> message = decodeMessage(body)) {
            const QByteArray again = encodeMessage(*message);
            require(encodeMessage(decodeMessage(again.sliced(kLengthPrefixBytes)).value()) == again);
        }
        messages.append(QByteArray(kLengthPrefixBytes - 1, '\0') + static_cast<char>(body.size()) + body);
    }
    return messages;
}

/// The sender leads the room and plays in it. Whatever it sends, the other guest stays in, unless it is removed.
void sendToHost(const QByteArrayList& messages)
{
    SimulatedRoom room({.seed = Seed{}});
    RawGuest& sender = room.connectRaw();
    sender.sayHello("Eve");
    sender.connection.send(SetWishes{true, ReadyCall{}});
    const SimulatedGuest& other = room.join("Ada");
    room.pass(300ms);
    for (const QByteArray& message : messages) {
        sender.connection.link().write(message);
        room.pass(100ms);
    }
    require(other.isIn() || other.ending().contains("removed"));
}

void sendToGuest(const QByteArrayList& messages)
{
    SimulatedRoom room;
    room.host.reset();
    std::unique_ptr<Link> link;
    const Result<Listening> listening = room.network.listen({},
                                                            {[&](const QByteArray&) { return room.invite.secret; },
                                                             [&](std::unique_ptr<Link> it) { link = std::move(it); }});
    const SimulatedGuest& guest = room.join("Ada");
    room.passUntil([&] { return link != nullptr; });
    link->write(encodeMessage(Welcome{MemberId{1}}));
    if (messages.size() % 2 == 0)
        link->write(
            encodeMessage(RoundStart{.serial = RoundSerial{1}, .seats = {{MemberId{2}, "Eve"}, {MemberId{1}, "Ada"}}}));
    for (const QByteArray& message : messages + QByteArrayList{encodeMessage(Goodbye())}) {
        link->write(message);
        room.pass(50ms);
    }
    for (const Recording& round : guest.rounds)
        require(placesIn(round).size() == round.wells.size() && replay(round).isOver());
}

} // namespace

void fuzz(const QByteArray& bytes)
{
    static int argumentCount = 0;
    static const QCoreApplication application(argumentCount, nullptr);
    static_cast<void>(parseInviteOrAddress(QString::fromUtf8(bytes)));
    const QByteArrayList messages = framedMessagesIn(bytes);
    sendToHost(messages);
    sendToGuest(messages);
}
