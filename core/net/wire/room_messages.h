#pragma once

#include "streamed_round.h"

#include <QByteArray>
#include <QString>

#include <variant>
#include <vector>

namespace stackwell {

// What a room's host and its guests tell each other. docs/reference/protocol.md has the order and the bytes.

constexpr int kProtocolVersion = 1;

constexpr int kMostPlayers = kWellsInMatch.max;
constexpr int kMostSpectators = 32;
constexpr int kMostKnocks = 4;
constexpr int kMaxChatCharacters = 300;
constexpr qsizetype kMaxMessageBytes = qsizetype{64} * 1024;
constexpr Duration kLongestRound = 1h;

/// Between the rounds of a match, however few are ready.
constexpr Duration kLongestBreak = 20s;

constexpr Duration kPingPeriod = 1s;
constexpr Duration kAwayAfter = 3s;
/// How long a guest whose connection has dropped keeps its seat.
constexpr Duration kTimeToReturn = 30s;
constexpr Duration kTimeToApprove = 2min;

/// Never used twice in one room.
enum class MemberId : int { Nobody = 0 };
/// Counts the rounds of all the matches in a room.
enum class RoundSerial : int { None = 0 };
/// Counts the times that everyone has been asked anew to get ready: after a round, or a change of the rules.
enum class ReadyCall : int {};
/// Counts the entries of a room's log.
enum class LogPosition : int {};
/// Four digits that a host and a guest compare.
enum class ApprovalCode : int {};

constexpr LogPosition nextAfter(LogPosition position)
{
    return LogPosition{static_cast<int>(position) + 1};
}

/// Why a guest is no longer in a room, or was not let in.
enum class Parting : std::uint8_t {
    Left,
    RoomClosed,
    RoomFull,
    Removed,
    NotApproved,
    ConnectionLost,
    MessageTooLarge,
    Malformed,
    Flooding,
    ClockRaces,
    ClockStalls,
    IgnoresAttacks,
    DoesNotRead,
    DivergesOften,
};

struct RoomRules {
    VersusRules versus{}; ///< Without handicaps, which belong to the members.
    KickSet kicks = KickSet::Srs;
    int roundsToWin = 2;

    bool operator==(const RoomRules&) const = default;
};

struct Member {
    MemberId id{};
    QString name;
    int botLevel = 0; ///< 0 for a person.
    int handicapPercent = kNoHandicapPercent;
    bool isPlayer = false; ///< Whether it has a seat in the next match.
    bool isReady = false;
    bool isAway = false;

    bool operator==(const Member&) const = default;
};

/// A guest without the invite, who waits for approval.
struct Knock {
    MemberId id{};
    QString name;
    ApprovalCode code{};

    bool operator==(const Knock&) const = default;
};

// Both ways

/// The first message of a guest, and a host's answer if its own differ. Its bytes stay the same in every version.
struct Versions {
    int protocol = kProtocolVersion;
    int rules = kRulesVersion;

    bool operator==(const Versions&) const = default;
};

struct Goodbye {
    Parting reason{};
};

/// Each side's share in an ApprovalCode.
struct CodeShare {
    QByteArray secret;
};

/// A player's moves. The host puts them in the log.
struct RoundMoves {
    RoundSerial round{};
    Moves moves;
};

// From a guest

struct Hello {
    QString name;
    int botLevel = 0;
    bool wantsToPlay = true;
    QByteArray seatSecret{};
    QByteArray codeShareHash{}; ///< Binds the guest to its CodeShare before it has seen the host's.
    std::optional<LogPosition> resumesAt{};
};

struct Pong {
    Duration hostTime{};
};

struct Say {
    QString text;
};

struct SetWishes {
    bool wantsToPlay = true;
    /// The call that the guest is ready for, so that a late message cannot start another round.
    std::optional<ReadyCall> readyFor{};
};

/// A player's own replay of the log has not matched a hash.
struct ReportDivergence {
    RoundSerial round{};
};

// From the guest who leads the room

struct SetRules {
    RoomRules rules;
};

struct SetHandicap {
    MemberId member{};
    int percent = kNoHandicapPercent;
};

struct AddBot {
    int level = 1;
};

struct RemoveMember {
    MemberId member{};
};

struct AnswerKnock {
    MemberId knock{};
    bool isApproved = false;
};

// From the host

struct Welcome {
    MemberId id{};
    LogPosition position{}; ///< Of the next entry that will come.
    Duration hostTime{};
};

struct RoomState {
    RoomRules rules;
    std::vector<Member> members{};
    MemberId leader = MemberId::Nobody;
    ReadyCall readyCall{};
    bool isInMatch = false;
    std::vector<Knock> knocks{}; ///< Only the leader is told.

    bool operator==(const RoomState&) const = default;
};

struct MemberPing {
    MemberId member{};
    int milliseconds = 0;
};

struct Ping {
    Duration hostTime{};
    std::vector<MemberPing> pings{};
};

// The entries of the log, besides RoundMoves. Every member gets them, once and in one order.

struct ChatLine {
    QString name;
    QString text;
};

struct Arrival {
    QString name;
};

struct Departure {
    QString name;
    Parting reason{};
};

struct RoundSeat {
    MemberId member{};
    QString name;
    int botLevel = 0;
    int handicapPercent = kNoHandicapPercent;
    int wins = 0;
};

struct RoundStart {
    RoundSerial serial{};
    GameId matchId{};
    int number = 1;
    RoomRules rules{};
    Seed seed{};
    Duration hostTimeAtZero{}; ///< When the first piece appears.
    std::vector<RoundSeat> seats{};
};

/// A player has left the room in the middle of a match.
struct Withdrawal {
    WellIndex well{};
};

struct RoundEnd {
    enum class Kind : std::uint8_t { Decided, Diverged, TooLong };

    Kind kind = Kind::Decided;
    std::optional<WellIndex> winner{};
};

struct MatchEnd {
    std::optional<WellIndex> winner{}; ///< Nothing if the match was broken off.
};

/// A message's first byte is its place here, so new ones go at the end.
using Message = std::variant<Versions, Goodbye, CodeShare, RoundMoves, Hello, Pong, Say, SetWishes, ReportDivergence,
                             SetRules, SetHandicap, AddBot, RemoveMember, AnswerKnock, Welcome, RoomState, Ping,
                             ChatLine, Arrival, Departure, RoundStart, Withdrawal, RoundEnd, MatchEnd>;

} // namespace stackwell
