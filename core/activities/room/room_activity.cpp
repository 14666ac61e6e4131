#include "room_activity.h"

#include "fresh_numbers.h"
#include "room_text.h"

#include <algorithm>
#include <utility>

namespace stackwell {

namespace {

/// Draws can make a match as long as they like.
constexpr std::size_t kMostRoundsWithFigures = 120;

RoomRules chosenRules(const Profile& profile)
{
    const Setup setup = profile.playStyle.withKicks(profile.choices.setupFor(ModeId::Versus));
    RoomRules rules{setup.versus, setup.kicks, profile.preferences.get(pref::kRoundsToWin)};
    rules.versus.handicapsPercent.clear();
    return rules;
}

} // namespace

RoomActivity::RoomActivity(ActivityContext context, std::optional<Invite> invite)
    : m_context(std::move(context))
    , m_invite(std::move(invite))
{
}

HostLine::State RoomActivity::state() const
{
    if (m_guest)
        return m_guest->line().state();
    return m_failure.isEmpty() ? HostLine::State::Dialing : HostLine::State::Ended;
}

std::optional<Invite> RoomActivity::invite() const
{
    if (m_hosted)
        return m_hosted->invite();
    return m_invite && !m_invite->secret.isEmpty() && !m_mayBeStale ? m_invite : std::nullopt;
}

void RoomActivity::setListed(bool isListed)
{
    Preferences& preferences = m_context.profile.preferences;
    preferences.set(pref::kListsRoom, isListed);
    if (m_hosted)
        m_hosted->setListed(isListed ? std::optional(preferences.playerName()) : std::nullopt);
}

void RoomActivity::begin()
{
    if (const Failure failure = open()) {
        m_failure = failure->cause;
        m_hosted.reset();
    }
    emit changed();
}

Failure RoomActivity::save(const Activity* /*next*/)
{
    if (state() != HostLine::State::InRoom && state() != HostLine::State::Reconnecting)
        return std::nullopt;
    const RoomState& room = m_guest->room();
    const auto isOther = [this](const Member& member) {
        return member.id != m_guest->line().ownId() && m_guest->pingMsOf(member.id);
    };
    const bool isPlaying = room.isInMatch && m_guest->round() && m_guest->round()->ownWell;
    if (!isPlaying && std::ranges::none_of(room.members, isOther))
        return std::nullopt;
    if (m_hosted)
        return Error{tr("If you leave, the room closes for everyone in it.")};
    return Error{isPlaying ? tr("If you leave the room, you are out of the match.") : tr("Leave the room?")};
}

void RoomActivity::leave(const Activity* /*next*/)
{
    // The room closes first, or it would count its host's leaving as a lost round.
    m_hosted.reset();
    if (m_guest)
        m_guest->line().leave();
}

Failure RoomActivity::open()
{
    Profile& profile = m_context.profile;
    if (Failure failure = openNetwork(m_context.networkReach).assignTo(m_network))
        return failure;
    const Hello hello{.name = nameInRoom(profile.preferences.playerName()), .seatSecret = freshSecret()};
    if (!m_invite) {
        m_hosted = std::make_unique<HostedRoom>(*m_network, this);
        if (const Failure failure =
                m_hosted->open({.rules = chosenRules(profile), .ownerSecret = hello.seatSecret}, m_context.clock))
            return Error{tr("The room cannot be opened: %1").arg(failure->cause)};
        setListed(profile.preferences.get(pref::kListsRoom));
        connect(m_hosted.get(), &HostedRoom::changed, this, &RoomActivity::changed);
        connect(m_hosted.get(), &HostedRoom::inviteRenewed, this, &RoomActivity::inviteRenewed);
    }

    m_guest = std::make_unique<RoomGuest>(*m_network, m_invite ? *m_invite : m_hosted->ownInvite(), hello,
                                          m_context.clock, this);
    connect(m_guest.get(), &RoomGuest::roomChanged, this, &RoomActivity::changed);
    connect(m_guest.get(), &RoomGuest::pingsChanged, this, &RoomActivity::changed);
    connect(m_guest.get(), &RoomGuest::matchEnded, this, &RoomActivity::changed);
    connect(m_guest.get(), &RoomGuest::announced, this, &RoomActivity::announced);
    connect(m_guest.get(), &RoomGuest::announced, this, [this](const Message& line) {
        const auto* departure = std::get_if<Departure>(&line);
        m_mayBeStale = m_mayBeStale || (departure != nullptr && departure->reason == Parting::Removed);
    });
    connect(m_guest.get(), &RoomGuest::roundStarted, this, &RoomActivity::roundStarted);
    connect(m_guest.get(), &RoomGuest::roundEnded, this, &RoomActivity::keepRound);
    connect(&profile.playStyle, &PlayStyle::handlingChanged, this, &RoomActivity::applyPreferences);
    profile.preferences.onChange({pref::kTargeting}, this, &RoomActivity::applyPreferences);
    applyPreferences();
    m_guest->open();
    return std::nullopt;
}

void RoomActivity::applyPreferences()
{
    m_guest->well().setHandling(m_context.profile.playStyle.handling());
    m_guest->well().setTargeting(m_context.profile.preferences.get(pref::kTargeting));
}

void RoomActivity::keepRound()
{
    const RoomGuest::Round& round = m_guest->round().value();
    Recording recording = round.play.recording();
    recording.id = freshGameId();
    // The lists, the review and the insights take the first well for the player's.
    if (round.ownWell) {
        recording = seenFrom(std::move(recording), *round.ownWell);
        recording.wells.front().player.kind = PlayerKind::Person;
    }
    const auto hasPlaced = [&](WellIndex well) { return round.play.game(well).tally().pieces > 0; };
    if (std::ranges::any_of(round.play.match().wells(), hasPlaced))
        m_context.profile.keepReplay(PackedRecording::of(recording));

    std::erase_if(m_finishedRounds, [&](const RoundFigures& earlier) {
        const Recording& other = earlier.firstWell.recording();
        return other.match->matchId != round.start.matchId || other.wells.size() != recording.wells.size();
    });
    if (m_finishedRounds.size() >= kMostRoundsWithFigures)
        m_finishedRounds.erase(m_finishedRounds.begin());
    m_finishedRounds.emplace_back(Timeline(std::move(recording)));
    emit roundEnded();
    emit changed();
}

} // namespace stackwell
