#pragma once

#include "memory_network.h"
#include "room_guest.h"
#include "room_host.h"
#include "sandbox.h"

#include <deque>

namespace stackwell {

/// A guest, and all that has happened to it. Its name is also the address that it dials.
struct SimulatedGuest {
    SimulatedGuest(Network& network, const Invite& invite, const QString& name, bool plays, const Clock& clock);

    /// Makes a move if one is due.
    void play(Random& random);
    bool isIn() const { return guest.line().state() == HostLine::State::InRoom; }
    const QString& ending() const { return guest.line().ending(); }

    RoomGuest guest;
    std::optional<Duration> timePerPiece{}; ///< Without one, it presses no keys.
    int misdropsPercent = 0;
    bool getsReady = true;
    std::vector<Recording> rounds;
    std::vector<RoomGuest::Outcome> outcomes;
    std::optional<MatchOutcome> match;
    QStringList chat;
};

/// Someone who sends just what the test says.
struct RawGuest {
    RawGuest(Network& network, const SharedKey& key);

    void sayHello(const QString& name) const;
    /// Reads what has come. It answers each ping.
    void read();
    template<typename Kind>
    std::optional<Kind> last() const
    {
        for (auto message = received.rbegin(); message != received.rend(); ++message) {
            if (std::holds_alternative<Kind>(*message))
                return std::get<Kind>(*message);
        }
        return std::nullopt;
    }

    Connection connection;
    bool reads = true;
    std::function<void()> onStep;
    std::vector<Message> received;
};

/// A host and its guests on a MemoryNetwork. No timer runs: pass() does their work.
struct SimulatedRoom {
    explicit SimulatedRoom(const RoomOptions& options = {}, Seed seed = {});

    /// Returns at once, before the guest is in.
    SimulatedGuest& join(const QString& name, bool plays = true);
    SimulatedGuest& joinWith(const Invite& given, const QString& name, bool plays = true);
    /// Returns when its connection is open.
    RawGuest& connectRaw(const std::optional<SharedKey>& key = std::nullopt);
    void pass(Duration duration);
    /// False if that does not come about in time.
    bool passUntil(const std::function<bool()>& isDone, Duration longest = 10s);

    ManualClock clock;
    Random random;
    MemoryNetwork network;
    std::optional<RoomHost> host;
    Invite invite;
    std::deque<SimulatedGuest> guests;
    std::deque<RawGuest> rawGuests;
    std::optional<MatchOutcome> match;
    Duration passed{};
};

} // namespace stackwell
