#include "streamed_round.h"

#include <algorithm>

namespace stackwell {

namespace {

// The fastest people make about forty a second.
constexpr std::int64_t kMostInputsPerSecond = 120;
constexpr std::int64_t kMostInputsAtOnce = 2000;

/// FNV-1a, over whole numbers instead of bytes.
class Hasher {
public:
    template<typename... Numbers>
    void add(Numbers... numbers)
    {
        ((m_state = (m_state ^ static_cast<std::uint64_t>(numbers)) * 0x100000001b3U), ...);
    }

    void addShape(std::optional<ShapeId> shape) { add(shape ? indexOf(*shape) + 1 : 0); }
    StateHash result() const { return static_cast<StateHash>(static_cast<std::uint32_t>(m_state ^ (m_state >> 32U))); }

private:
    std::uint64_t m_state = 0xcbf29ce484222325U;
};

} // namespace

StateHash hashOf(const Game& game)
{
    const Playfield& field = game.field();
    const Tally& tally = game.tally();
    Hasher hasher;
    hasher.add(game.status(), tally.score, tally.lines, tally.pieces, tally.attack, tally.sent,
               field.incoming().rows());
    hasher.addShape(field.held());
    for (const ShapeId shape : field.next())
        hasher.addShape(shape);
    if (const std::optional<Piece>& piece = field.piece())
        hasher.add(piece->shape, piece->orientation, piece->origin.x, piece->origin.y);
    for (int y = 0, height = field.board().stackHeight(); y < height; ++y) {
        for (int x = 0; x < field.board().width(); ++x)
            hasher.add(field.board().at({x, y}).isEmpty());
    }
    return hasher.result();
}

WellIndex firstTargetOf(WellIndex well, std::size_t wellCount)
{
    return static_cast<WellIndex>((indexOf(well) + 1) % wellCount);
}

StreamedRound::StreamedRound(const Recording& start)
    : m_recording(start)
    , m_match(start.match.value().winsBefore, start.match.value().roundsToWin)
    , m_targets(start.wells.size())
{
    for (const WellIndex well : m_match.wells()) {
        m_wells.push_back({Game(start.setup, start.wells[indexOf(well)].handling),
                           AttackLedger(well, start.setup.versus), firstTargetOf(well, start.wells.size())});
    }
}

StreamedRound::Verdict StreamedRound::play(const Moves& moves)
{
    if (!isPossible(moves))
        return Verdict::Impossible;
    Well& well = m_wells[indexOf(moves.well)];
    ++well.movesPlayed;
    well.inputsPlayed += moves.inputs.size();
    for (const SeatInput& input : moves.inputs)
        playInput(moves.well, input);
    follow(moves.well, well.game.advanceTo(moves.reached));
    if (hashOf(well.game) != moves.hash)
        return Verdict::Diverged;
    settle();
    return Verdict::Played;
}

void StreamedRound::withdraw(WellIndex well)
{
    if (indexOf(well) >= m_wells.size() || !isPlaying(well))
        return;
    playInput(well, {std::max(game(well).time(), Time::zero()), GiveUp{}});
    settle();
}

Recording StreamedRound::recording() const
{
    Recording closed = m_recording;
    for (const WellIndex index : m_match.wells()) {
        std::vector<Record>& records = closed.wells[indexOf(index)].records;
        Game last = game(index);
        // The winner has played on until the news reached it, and may even have gone out meanwhile.
        if (m_match.roundWinner() == index) {
            const Time end = m_match.lastOutAt().value();
            std::erase_if(records, [end](const Record& record) { return record.time > end; });
            records.push_back({end, RivalOut{}});
            last = replay(closed.only(index));
        } else {
            last.skipTo(Time::zero());
            last.stop();
        }
        records.push_back(closingRecord(last));
    }
    return closed;
}

bool StreamedRound::isPossible(const Moves& moves) const
{
    if (indexOf(moves.well) >= m_wells.size() || !isPlaying(moves.well))
        return false;
    const Well& well = at(moves.well);
    Time time = well.game.time();
    std::size_t taken = well.attacksTaken;
    for (const SeatInput& input : moves.inputs) {
        const auto* choice = std::get_if<ChooseTarget>(&input.what);
        const bool isBadTarget =
            choice != nullptr && (choice->target == moves.well || indexOf(choice->target) >= m_wells.size());
        const Time earliest = std::holds_alternative<GiveUp>(input.what) ? std::max(time, Time::zero()) : time;
        if (input.time < earliest || isBadTarget)
            return false;
        time = input.time;
        taken += std::holds_alternative<TakeAttack>(input.what) ? 1 : 0;
    }
    const std::int64_t mostInputs = kMostInputsAtOnce + kMostInputsPerSecond * (moves.reached / 1s);
    return moves.number == well.movesPlayed && time <= moves.reached && taken <= well.attacks.size()
        && static_cast<std::int64_t>(well.inputsPlayed + moves.inputs.size()) <= mostInputs;
}

void StreamedRound::playInput(WellIndex index, const SeatInput& input)
{
    Well& well = m_wells[indexOf(index)];
    follow(index, well.game.advanceTo(input.time));
    if (well.game.isOver())
        return;
    std::visit(Overloaded{
                   [&](const KeyChange& key) {
                       record(index, {input.time, key});
                   },
                   [&](const Handling& handling) {
                       record(index, {input.time, handling});
                   },
                   [&](TakeAttack) {
                       const SentAttack attack = well.attacks[well.attacksTaken++];
                       if (const int rows = well.ledger.receive(attack); rows > 0)
                           record(index, {input.time, Attack{rows, attack.sender}});
                   },
                   [&](ChooseTarget choice) { well.target = choice.target; },
                   [&](GiveUp) { follow(index, well.game.stop()); },
               },
               input.what);
}

void StreamedRound::record(WellIndex index, const Record& record)
{
    m_recording.wells[indexOf(index)].records.push_back(record);
    follow(index, stackwell::play(m_wells[indexOf(index)].game, record));
}

void StreamedRound::follow(WellIndex index, const Events& events)
{
    Well& well = m_wells[indexOf(index)];
    for (const Event& event : events) {
        if (const auto* locked = std::get_if<PieceLocked>(&event)) {
            m_targets.noteStack(index, locked->lock.stackHeight);
            if (const SentAttack attack = well.ledger.send(well.target, locked->lock.sent); attack.rows > 0) {
                m_wells[indexOf(well.target)].attacks.push_back(attack);
                m_targets.noteAttack(index, well.target, attack.rows);
            }
        } else if (std::holds_alternative<GameEnded>(event)) {
            m_match.reportOut(index, well.game.time());
            m_targets.noteOut(index);
        }
    }
}

void StreamedRound::settle()
{
    // A well can still go out by a key at the very instant that it has reached.
    Time reached = kLatestTime;
    for (const Well& well : m_wells) {
        if (!well.game.isOver())
            reached = std::min(reached, well.game.time() - 1us);
    }
    m_match.settle(reached);
}

} // namespace stackwell
