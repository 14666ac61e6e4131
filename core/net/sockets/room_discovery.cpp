#include "room_discovery.h"

#include "addresses.h"

#include <QNetworkDatagram>
#include <QNetworkProxy>
#include <QRandomGenerator>

#include <algorithm>

namespace stackwell {

namespace {

// A question is kQuestion, padded so that no answer is longer. An answer is kAnswer, an id, the port and the name,
// each on a line.
constexpr QByteArrayView kQuestion("stackwell-rooms?");
constexpr QByteArrayView kAnswer("stackwell-room");
constexpr qsizetype kDatagramBytes = 320;
constexpr auto kDiscoveryPort = static_cast<quint16>(Port::Usual);

constexpr int kMostAnswersPerSecond = 50;
constexpr qsizetype kMostRoomsFound = 50;
constexpr std::chrono::seconds kAskingPeriod(1);
constexpr std::chrono::milliseconds kTimeUntilStale(3500);

} // namespace

RoomListing::RoomListing(const QString& name, Port port)
    : m_socket(this)
    , m_answer(QByteArrayList{kAnswer.toByteArray(), QByteArray::number(QRandomGenerator::system()->generate(), 16),
                              QByteArray::number(static_cast<int>(port)), name.toUtf8()}
                   .join('\n'))
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    // Shared, so that two rooms on one computer both hear a broadcast.
    m_socket.bind(QHostAddress::AnyIPv4, kDiscoveryPort, QUdpSocket::ShareAddress | QUdpSocket::ReuseAddressHint);
    connect(&m_socket, &QUdpSocket::readyRead, this, &RoomListing::answer);
}

void RoomListing::answer()
{
    // Qt signals again for the next datagram, so a flood cannot keep the thread here.
    const QNetworkDatagram question = m_socket.receiveDatagram(kDatagramBytes);
    if (m_second.hasExpired()) {
        m_second.setRemainingTime(std::chrono::seconds(1));
        m_answerCount = 0;
        m_subnets.clear();
        for (const QNetworkAddressEntry& entry : ownAddressEntries())
            m_subnets.append({entry.ip(), entry.prefixLength()});
    }
    const bool isNeighbour =
        std::ranges::any_of(m_subnets, [&](const auto& subnet) { return question.senderAddress().isInSubnet(subnet); });
    if (isNeighbour && question.data().size() == kDatagramBytes && question.data().startsWith(kQuestion)
        && ++m_answerCount <= kMostAnswersPerSecond)
        m_socket.writeDatagram(m_answer, question.senderAddress(), static_cast<quint16>(question.senderPort()));
}

RoomSearch::RoomSearch(std::function<void(const QList<ListedRoom>&)> report)
    : m_report(std::move(report))
    , m_socket(this)
    , m_asking(this)
{
    m_socket.setProxy(QNetworkProxy::NoProxy);
    m_socket.bind(QHostAddress::AnyIPv4, 0);
    connect(&m_socket, &QUdpSocket::readyRead, this, &RoomSearch::readAnswers);
    connect(&m_asking, &QTimer::timeout, this, &RoomSearch::ask);
    m_asking.start(kAskingPeriod);
    ask();
}

void RoomSearch::ask()
{
    for (const QNetworkAddressEntry& entry : ownAddressEntries()) {
        if (!entry.broadcast().isNull())
            m_socket.writeDatagram(kQuestion.toByteArray().leftJustified(kDatagramBytes, '\0'), entry.broadcast(),
                                   kDiscoveryPort);
    }
    m_found.removeIf([](const Found& found) { return found.staleAt.hasExpired(); });
    reportChanges();
}

void RoomSearch::readAnswers()
{
    const QNetworkDatagram answer = m_socket.receiveDatagram(kDatagramBytes);
    const QByteArrayList lines = answer.data().split('\n');
    if (lines.size() != 4 || lines[0] != kAnswer || lines[2].toUShort() == 0)
        return;
    const ListedRoom room{QString::fromUtf8(lines[3]),
                          {answer.senderAddress().toString(), static_cast<Port>(lines[2].toUShort())}};
    if (const auto known = std::ranges::find(m_found, lines[1], &Found::id); known != m_found.end())
        known->staleAt = QDeadlineTimer(kTimeUntilStale);
    else if (m_found.size() < kMostRoomsFound)
        m_found.append({room, lines[1], QDeadlineTimer(kTimeUntilStale)});
    reportChanges();
}

void RoomSearch::reportChanges()
{
    QList<ListedRoom> rooms;
    for (const Found& found : std::as_const(m_found))
        rooms.append(found.room);
    if (std::exchange(m_reported, rooms) != rooms)
        m_report(rooms);
}

} // namespace stackwell
