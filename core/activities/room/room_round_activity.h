#pragma once

#include "rival_feed.h"
#include "room_activity.h"

#include <QTimer>

namespace stackwell {

/// Playing or watching a room's latest round. It is visited on top of the RoomActivity, and the round goes on without
/// it.
///
/// Its wells are numbered as they are shown, with the player's own first.
class RoomRoundActivity : public Activity {
    Q_OBJECT

public:
    /// The room must have a round.
    explicit RoomRoundActivity(RoomActivity& room);

    RoomActivity& room() const { return m_room; }
    RoomGuest& guest() const { return m_guest; }
    const RoomGuest::Round& round() const { return m_guest.round().value(); }
    /// False once the room has gone on to another round.
    bool isLatest() const { return round().start.serial == m_serial; }
    bool plays() const { return m_plays; }

    std::vector<WellIndex> wells() const { return wellIndices(m_rivals.size()); }
    const GameFeed& feedOf(WellIndex well) const;
    const RoundSeat& seatOf(WellIndex well) const { return round().seats.at(indexOf(inRound(well))); }
    std::optional<WellIndex> targetOf(WellIndex well) const;
    /// Nothing while the well is in.
    std::optional<int> placeOf(WellIndex well) const;
    bool hasLeft(WellIndex well) const { return round().withdrawn.contains(inRound(well)); }
    bool isAway(WellIndex well) const;
    /// A well of the round, as it is numbered here.
    WellIndex shown(WellIndex well) const;

    /// Moves the rivals on. A timer calls it while the round runs.
    void advanceRivals();

    void begin() override;
    /// Nobody waits, so this only lets go of the keys.
    void pause() override { m_guest.well().model().pause(); }
    void leave(const Activity* next) override;
    QList<const GameFeed*> audibleGames() const override;

signals:
    /// A target, a place, or anything in the room.
    void changed();
    void ended();

private:
    WellIndex inRound(WellIndex well) const;
    void finish();

    RoomActivity& m_room;
    RoomGuest& m_guest;
    RoundSerial m_serial;
    bool m_plays;
    std::size_t m_firstShown;
    std::vector<RivalFeed*> m_rivals; ///< Null for the player's own well.
    QTimer m_frames;
};

} // namespace stackwell
