#include "room_round_activity.h"

namespace stackwell {

namespace {

constexpr std::chrono::milliseconds kRivalFramePeriod = 16ms;

} // namespace

RoomRoundActivity::RoomRoundActivity(RoomActivity& room)
    : m_room(room)
    , m_guest(*room.guest())
    , m_serial(round().start.serial)
    , m_plays(round().ownWell.has_value())
    , m_firstShown(indexOf(round().ownWell.value_or(WellIndex::First)))
    , m_frames(this)
{
    for (std::size_t i = 0; i < round().seats.size(); ++i)
        m_rivals.push_back(m_plays && i == 0 ? nullptr : new RivalFeed(room.context().clock, this));
    m_frames.setTimerType(Qt::PreciseTimer);
    connect(&m_frames, &QTimer::timeout, this, &RoomRoundActivity::advanceRivals);
}

const GameFeed& RoomRoundActivity::feedOf(WellIndex well) const
{
    const GameFeed* rival = m_rivals.at(indexOf(well));
    return rival != nullptr ? *rival : m_guest.well().model();
}

std::optional<WellIndex> RoomRoundActivity::targetOf(WellIndex well) const
{
    if (!isLatest() || round().outcome || !round().play.isPlaying(inRound(well)))
        return std::nullopt;
    const std::optional<WellIndex> target =
        m_plays && well == WellIndex::First ? m_guest.well().target() : round().play.targetOf(inRound(well));
    return target ? std::optional(shown(*target)) : std::nullopt;
}

std::optional<int> RoomRoundActivity::placeOf(WellIndex well) const
{
    const Match& match = round().play.match();
    const int place = match.placeOf(inRound(well));
    return place > 1 || match.isRoundOver() ? std::optional(place) : std::nullopt;
}

bool RoomRoundActivity::isAway(WellIndex well) const
{
    const Member* member = m_guest.member(seatOf(well).member);
    return member != nullptr && member->isAway;
}

WellIndex RoomRoundActivity::shown(WellIndex well) const
{
    return static_cast<WellIndex>((indexOf(well) + m_rivals.size() - m_firstShown) % m_rivals.size());
}

void RoomRoundActivity::advanceRivals()
{
    for (RivalFeed* rival : m_rivals) {
        if (rival != nullptr)
            rival->advance();
    }
}

void RoomRoundActivity::begin()
{
    const auto passOn = [this] {
        if (isLatest())
            emit changed();
    };
    connect(&m_room, &RoomActivity::changed, this, passOn);
    connect(&m_guest, &RoomGuest::standingsChanged, this, passOn);
    connect(&m_guest.well(), &StreamedWell::targetChanged, this, passOn);
    connect(&m_room, &RoomActivity::roundEnded, this, [this] {
        if (isLatest()) {
            finish();
            emit ended();
        }
    });

    if (round().outcome) {
        finish();
    } else {
        for (const WellIndex well : wells()) {
            if (RivalFeed* rival = m_rivals[indexOf(well)])
                rival->start(round().play, inRound(well), m_guest.roundTime());
        }
        m_frames.start(kRivalFramePeriod);
    }
    emit changed();
}

void RoomRoundActivity::leave(const Activity* /*next*/)
{
    m_frames.stop();
    for (const QObject* source : std::initializer_list<const QObject*>{&m_room, &m_guest, &m_guest.well()})
        source->disconnect(this);
}

QList<const GameFeed*> RoomRoundActivity::audibleGames() const
{
    return {&feedOf(WellIndex::First)};
}

WellIndex RoomRoundActivity::inRound(WellIndex well) const
{
    return static_cast<WellIndex>((indexOf(well) + m_firstShown) % m_rivals.size());
}

void RoomRoundActivity::finish()
{
    m_frames.stop();
    const Recording& recording = m_room.finishedRounds().back().firstWell.recording();
    for (const WellIndex well : wells()) {
        if (RivalFeed* rival = m_rivals[indexOf(well)])
            rival->finish(replay(recording.only(well)));
    }
}

} // namespace stackwell
