#include "message_codec.h"

#include "field_streams.h"
#include "invite.h"
#include "rival.h"
#include "room_text.h"

#include <QtEndian>

namespace stackwell {

namespace {

constexpr Duration kLongestUptime = 24h * 365 * 100;
constexpr Duration kLatestReachedTime = kLongestRound + 1min;
constexpr int kMostInputsInMessage = 8000;
constexpr int kMostMembers = kMostPlayers + kMostSpectators;
constexpr Range kApprovalCodeRange{0, 9999};
constexpr Range kBotLevelOrNone{0, kBotLevels.max};
constexpr qsizetype kHashBytes = 32;

/// The fields of every message, in their order and with their ranges.
template<typename Stream>
class MessageFields {
public:
    explicit MessageFields(Stream& stream)
        : m_stream(stream)
    {
    }

    void operator()(Message& message) { transferVariant(m_stream, message, *this); }

    void operator()(Versions& it)
    {
        transferNumber(m_stream, it.protocol);
        transferNumber(m_stream, it.rules);
    }

    void operator()(Goodbye& it) { (*this)(it.reason); }
    void operator()(CodeShare& it) { secret(it.secret); }

    void operator()(RoundMoves& it)
    {
        Moves& moves = it.moves;
        transferNumber(m_stream, it.round);
        (*this)(moves.well);
        transferNumber(m_stream, moves.number);
        transferTime(m_stream, moves.reached, kEarliestTime, kLatestReachedTime);
        m_stream.number(moves.hash, 0, std::numeric_limits<std::uint32_t>::max());
        transferList(m_stream, moves.inputs, {0, kMostInputsInMessage}, [&](SeatInput& input) {
            Duration ago = moves.reached - input.time;
            transferTime(m_stream, ago, 0s, moves.reached - kEarliestTime);
            input.time = moves.reached - ago;
            transferVariant(m_stream, input.what, *this);
        });
    }

    void operator()(Hello& it)
    {
        name(it.name);
        transferNumber(m_stream, it.botLevel, kBotLevelOrNone);
        (*this)(it.wantsToPlay);
        secret(it.seatSecret);
        m_stream.bytes(it.codeShareHash, kHashBytes);
        transferOptional(m_stream, it.resumesAt, [this](LogPosition& at) { transferNumber(m_stream, at); });
    }

    void operator()(Pong& it) { hostTime(it.hostTime); }
    void operator()(Say& it) { transferText(m_stream, it.text, kMaxChatCharacters); }

    void operator()(SetWishes& it)
    {
        (*this)(it.wantsToPlay);
        transferOptional(m_stream, it.readyFor, [this](ReadyCall& call) { transferNumber(m_stream, call); });
    }

    void operator()(ReportDivergence& it) { transferNumber(m_stream, it.round); }
    void operator()(SetRules& it) { (*this)(it.rules); }

    void operator()(SetHandicap& it)
    {
        transferNumber(m_stream, it.member);
        transferNumber(m_stream, it.percent, kHandicapRangePercent);
    }

    void operator()(AddBot& it) { transferNumber(m_stream, it.level, kBotLevels); }
    void operator()(RemoveMember& it) { transferNumber(m_stream, it.member); }

    void operator()(AnswerKnock& it)
    {
        transferNumber(m_stream, it.knock);
        (*this)(it.isApproved);
    }

    void operator()(Welcome& it)
    {
        transferNumber(m_stream, it.id);
        transferNumber(m_stream, it.position);
        hostTime(it.hostTime);
    }

    void operator()(RoomState& it)
    {
        (*this)(it.rules);
        transferList(m_stream, it.members, {0, kMostMembers}, *this);
        transferNumber(m_stream, it.leader);
        transferNumber(m_stream, it.readyCall);
        (*this)(it.isInMatch);
        transferList(m_stream, it.knocks, {0, kMostKnocks}, *this);
    }

    void operator()(Ping& it)
    {
        hostTime(it.hostTime);
        transferList(m_stream, it.pings, {0, kMostMembers}, [this](MemberPing& ping) {
            transferNumber(m_stream, ping.member);
            transferNumber(m_stream, ping.milliseconds);
        });
    }

    void operator()(ChatLine& it)
    {
        name(it.name);
        transferText(m_stream, it.text, kMaxChatCharacters);
    }

    void operator()(Arrival& it) { name(it.name); }

    void operator()(Departure& it)
    {
        name(it.name);
        (*this)(it.reason);
    }

    void operator()(RoundStart& it)
    {
        transferNumber(m_stream, it.serial);
        transfer64Bits(m_stream, it.matchId);
        transferNumber(m_stream, it.number, kRoundNumberRange);
        (*this)(it.rules);
        transfer64Bits(m_stream, it.seed);
        hostTime(it.hostTimeAtZero);
        transferList(m_stream, it.seats, kWellsInMatch, [&](RoundSeat& seat) {
            transferNumber(m_stream, seat.member);
            name(seat.name);
            transferNumber(m_stream, seat.botLevel, kBotLevelOrNone);
            transferNumber(m_stream, seat.handicapPercent, kHandicapRangePercent);
            transferNumber(m_stream, seat.wins, {0, it.rules.roundsToWin - 1});
        });
    }

    void operator()(Withdrawal& it) { (*this)(it.well); }

    void operator()(RoundEnd& it)
    {
        transferChoice(m_stream, it.kind, RoundEnd::Kind::TooLong);
        transferOptional(m_stream, it.winner, *this);
    }

    void operator()(MatchEnd& it) { transferOptional(m_stream, it.winner, *this); }

    // The parts of messages

    void operator()(bool& it) { transferChoice(m_stream, it, true); }
    void operator()(WellIndex& it) { transferNumber(m_stream, it, {0, kWellsInMatch.max - 1}); }
    void operator()(Parting& it) { transferChoice(m_stream, it, Parting::DivergesOften); }
    void operator()(Handling& it) { m_stream.handling(it); }
    void operator()(ChooseTarget& it) { (*this)(it.target); }
    void operator()(TakeAttack& /*it*/) {}
    void operator()(GiveUp& /*it*/) {}

    void operator()(KeyChange& it)
    {
        transferChoice(m_stream, it.action, kActions.back());
        transferChoice(m_stream, it.state, KeyState::Pressed);
    }

    void operator()(RoomRules& it)
    {
        transferChoice(m_stream, it.versus.attack, kAttackPresets.back());
        transferNumber(m_stream, it.versus.messinessPercent, kMessinessRangePercent);
        transferOptional(m_stream, it.versus.speedUpPeriod, [this](Duration& period) {
            qint64 seconds = period / 1s;
            transferNumber(m_stream, seconds, kSpeedUpRangeSeconds);
            period = std::chrono::seconds(seconds);
        });
        transferChoice(m_stream, it.kicks, KickSet::SrsPlus);
        transferNumber(m_stream, it.roundsToWin, kRoundsToWinRange);
    }

    void operator()(Member& it)
    {
        transferNumber(m_stream, it.id);
        name(it.name);
        transferNumber(m_stream, it.botLevel, kBotLevelOrNone);
        transferNumber(m_stream, it.handicapPercent, kHandicapRangePercent);
        for (bool* flag : {&it.isPlayer, &it.isReady, &it.isAway})
            (*this)(*flag);
    }

    void operator()(Knock& it)
    {
        transferNumber(m_stream, it.id);
        name(it.name);
        transferNumber(m_stream, it.code, kApprovalCodeRange);
    }

private:
    void name(QString& text) { transferText(m_stream, text, kMaxNameCodePoints); }
    void hostTime(Duration& time) { transferTime(m_stream, time, 0s, kLongestUptime); }

    void secret(QByteArray& bytes)
    {
        m_stream.bytes(bytes, kSecretBytes);
        m_stream.require(bytes.size() == kSecretBytes);
    }

    Stream& m_stream;
};

} // namespace

QByteArray encodeMessage(Message message)
{
    FieldWriter writer;
    MessageFields{writer}(message);
    QByteArray framed(kLengthPrefixBytes, '\0');
    qToBigEndian(static_cast<quint32>(writer.bytes().size()), framed.data());
    return framed + writer.bytes();
}

std::optional<Message> decodeMessage(QByteArrayView bytes)
{
    FieldReader reader(bytes);
    Message message;
    MessageFields{reader}(message);
    return reader.hasReadAll() ? std::optional(std::move(message)) : std::nullopt;
}

} // namespace stackwell
