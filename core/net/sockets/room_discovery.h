#pragma once

#include "network.h"

#include <QDeadlineTimer>
#include <QTimer>
#include <QUdpSocket>

namespace stackwell {

/// Answers a RoomSearch in the same subnet with a room's name and port. It never speaks unasked.
class RoomListing : public QObject, public NetworkTask {
    Q_OBJECT

public:
    RoomListing(const QString& name, Port port);

private:
    void answer();

    QUdpSocket m_socket;
    QByteArray m_answer;
    QList<QPair<QHostAddress, int>> m_subnets;
    QDeadlineTimer m_second; ///< Until it ends, the subnets and the count of answers hold.
    int m_answerCount = 0;
};

/// Asks every local network for its rooms, again and again.
class RoomSearch : public QObject, public NetworkTask {
    Q_OBJECT

public:
    explicit RoomSearch(std::function<void(const QList<ListedRoom>&)> report);

private:
    struct Found {
        ListedRoom room;
        QByteArray id; ///< The same on each of the host's networks.
        QDeadlineTimer staleAt;
    };

    void ask();
    void readAnswers();
    void reportChanges();

    std::function<void(const QList<ListedRoom>&)> m_report;
    QUdpSocket m_socket;
    QTimer m_asking;
    QList<Found> m_found;
    QList<ListedRoom> m_reported;
};

} // namespace stackwell
