#include "timeline.h"

#include <algorithm>

namespace stackwell {

namespace {

// A seek plays on from the checkpoint before it, so these bound its work.
constexpr std::size_t kRecordsPerCheckpoint = 512;
constexpr Duration kTimePerCheckpoint = 60s;

} // namespace

Timeline::Timeline(Recording recording)
    : Timeline(std::move(recording), Unplayed())
{
    playThrough([](const Game& /*game*/) { return true; });
}

std::optional<Timeline> Timeline::watched(Recording recording, const PlayWatcher& watcher)
{
    Timeline timeline(std::move(recording), Unplayed());
    return timeline.playThrough(watcher) ? std::optional(std::move(timeline)) : std::nullopt;
}

Timeline::Timeline(Recording recording, Unplayed /*tag*/)
    : m_recording(std::move(recording))
    , m_last(m_recording.setup, m_recording.handling())
    , m_checkpoints{{{0, m_last.time()}, m_last}}
{
}

bool Timeline::playThrough(const PlayWatcher& watcher)
{
    const std::vector<Record>& records = m_recording.records();
    const auto firstInPlay = std::ranges::lower_bound(records, Time::zero(), {}, &Record::time);
    m_events.push_back({{static_cast<std::size_t>(firstInPlay - records.begin()), Time::zero()}});
    m_events.back().stackHeight = static_cast<std::uint8_t>(m_last.field().board().stackHeight());
    for (std::size_t i = 0; i < records.size(); ++i) {
        if (!advanceTo(i, records[i].time, watcher))
            return false;
        note(i + 1, play(m_last, records[i]));
        if (const auto* edit = std::get_if<Edit>(&records[i].what))
            noteEdit(i + 1, *edit);
    }
    return true;
}

bool Timeline::playsAsClaimed() const
{
    return !m_recording.records().empty() && m_recording.records().back() == closingRecord(m_last);
}

TimelinePosition Timeline::positionAt(Time time) const
{
    const std::vector<Record>& records = m_recording.records();
    time = std::clamp(time, start().time, end().time);
    return {static_cast<std::size_t>(std::ranges::upper_bound(records, time, {}, &Record::time) - records.begin()),
            time};
}

Game Timeline::gameAt(TimelinePosition position) const
{
    const Checkpoint& from = *std::prev(std::ranges::upper_bound(m_checkpoints, position, {}, &Checkpoint::position));
    Game game = from.game;
    for (std::size_t i = from.position.records; i < position.records; ++i)
        play(game, m_recording.records()[i]);
    game.skipTo(position.time);
    return game;
}

Recording Timeline::cutAt(TimelinePosition position) const
{
    const auto first = m_recording.records().begin();
    Recording cut = soloRecording(m_recording.id, m_recording.setup, m_recording.handling(),
                                  {first, first + static_cast<std::ptrdiff_t>(position.records)});
    dropResults(cut.records());
    Game game = gameAt({cut.records().size(), position.time});
    for (const Action action : kActions) {
        if (game.accepts(action, KeyState::Released))
            play(game, cut.records().emplace_back(Record{game.time(), KeyChange{action, KeyState::Released}}));
    }
    cut.records().push_back(closingRecord(game));
    return cut;
}

bool Timeline::advanceTo(std::size_t records, Time time, const PlayWatcher& watcher)
{
    do {
        note(records, m_last.advanceTo(std::min(time, m_last.time() + kTimePerCheckpoint)));
        const TimelinePosition& last = m_checkpoints.back().position;
        if (records >= last.records + kRecordsPerCheckpoint || m_last.time() >= last.time + kTimePerCheckpoint) {
            m_checkpoints.push_back({{records, m_last.time()}, m_last});
            if (!watcher(m_last))
                return false;
        }
    } while (m_last.time() < time && !m_last.isOver());
    return true;
}

void Timeline::note(std::size_t records, const Events& events)
{
    if (m_events.size() > records + kMostUnattendedPieces)
        return;
    for (const Event& event : events) {
        if (const auto* locked = std::get_if<PieceLocked>(&event)) {
            const Lock& lock = locked->lock;
            m_events.push_back({{records, lock.time},
                                TimelineEvent::Kind::Lock,
                                lock.piece,
                                static_cast<std::uint8_t>(lock.rowCount()),
                                lock.spin,
                                lock.isFinesseFault,
                                static_cast<std::uint8_t>(lock.stackHeight)});
        } else if (std::holds_alternative<PieceHeld>(event) && records > start().records) {
            m_events.push_back({{records, m_last.time()}, TimelineEvent::Kind::Hold});
        } else if (std::holds_alternative<PieceAppeared>(event) && m_last.setup().hasRecordedSteps
                   && m_events.back().position.time == m_last.time()) {
            // In an imported game the next piece has a record of its own, which belongs to the lock or hold before it.
            m_events.back().position.records = records;
        }
    }
}

void Timeline::noteEdit(std::size_t records, const Edit& edit)
{
    if (m_last.time() < Time::zero())
        return;
    const auto* paint = std::get_if<PaintCell>(&edit);
    if (paint != nullptr && paint->continuesStroke && m_events.back().kind == TimelineEvent::Kind::Edit)
        m_events.pop_back();
    const TimelineEvent::Kind kind =
        std::holds_alternative<SetGravity>(edit) ? TimelineEvent::Kind::Gravity : TimelineEvent::Kind::Edit;
    m_events.push_back({{records, m_last.time()},
                        std::holds_alternative<BeginPractice>(edit) ? TimelineEvent::Kind::PracticeStart : kind});
}

Recording takenOver(const Timeline& timeline, TimelinePosition position)
{
    Recording recording = timeline.cutAt(position);
    // A game that is over cannot be played on, so it is taken over from before the piece that ended it.
    const auto isOver = [&] {
        Game game = replay(recording);
        // Under rules with a delay between pieces, the game is lost only when the next piece fails to enter.
        while (!game.isOver() && !game.field().piece())
            game.skipTo(game.nextDeadline().value());
        return game.isOver();
    };
    for (auto event = timeline.events().rbegin(); event != timeline.events().rend(); ++event) {
        if (event->position >= position)
            continue;
        if (!isOver())
            break;
        recording = timeline.cutAt(event->position);
    }

    recording.records().insert(recording.records().end() - 1, {recording.records().back().time, Edit(BeginPractice{})});
    return recording;
}

} // namespace stackwell
