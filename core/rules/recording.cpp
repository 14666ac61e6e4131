#include "recording.h"

#include <algorithm>
#include <utility>

namespace stackwell {

Recording soloRecording(GameId id, Setup setup, const Handling& handling, std::vector<Record> records)
{
    Recording recording{id, std::move(setup), {}};
    recording.wells.push_back({handling, std::move(records)});
    return recording;
}

Recording seenFrom(Recording round, WellIndex first)
{
    const auto rotate = [first](auto& perWell) {
        if (!perWell.empty())
            std::rotate(perWell.begin(), perWell.begin() + static_cast<int>(first), perWell.end());
    };
    const std::size_t count = round.wells.size();
    rotate(round.wells);
    rotate(round.setup.versus.handicapsPercent);
    rotate(round.match.value().winsBefore);
    for (WellRecording& well : round.wells) {
        for (Record& record : well.records) {
            if (auto* attack = std::get_if<Attack>(&record.what))
                attack->sender = static_cast<WellIndex>((indexOf(attack->sender) + count - indexOf(first)) % count);
        }
    }
    return round;
}

std::vector<int> placesIn(const Recording& round)
{
    const auto endOf = [](const WellRecording& well) {
        const Record& last = well.records.back();
        return std::get<GameResult>(last.what).status == Status::Won ? Time::max() : last.time;
    };
    std::vector<int> places;
    for (const WellRecording& well : round.wells) {
        const auto lastedLonger = [&](const WellRecording& other) { return endOf(other) > endOf(well); };
        places.push_back(1 + static_cast<int>(std::ranges::count_if(round.wells, lastedLonger)));
    }
    return places;
}

GameResult resultOf(const Game& game)
{
    const Tally& tally = game.tally();
    return {game.status(), tally.score, tally.lines, tally.level, tally.pieces};
}

Record closingRecord(const Game& game)
{
    return {game.time(), resultOf(game)};
}

Events play(Game& game, const Record& record)
{
    game.skipTo(record.time);
    return std::visit(
        Overloaded{
            [&](const KeyChange& key) { return game.apply(record.time, key.action, key.state); },
            [&](const Handling& handling) {
                game.setHandling(handling);
                return Events();
            },
            [&](const Edit& edit) { return game.edit(edit); },
            [&](const RecordedStep& step) { return game.follow(step); },
            [&](Attack attack) { return game.receive(attack); },
            [&](RivalOut) { return game.win(); },
            [&](const GameResult& last) { return last.status == Status::Stopped ? game.stop() : Events(); },
        },
        record.what);
}

bool isClosed(const std::vector<Record>& records)
{
    return !records.empty() && std::holds_alternative<GameResult>(records.back().what);
}

void dropResults(std::vector<Record>& records)
{
    std::erase_if(records, [](const Record& it) { return std::holds_alternative<GameResult>(it.what); });
}

Game replay(const Recording& recording)
{
    Game game(recording.setup, recording.handling());
    for (const Record& record : recording.records())
        play(game, record);
    return game;
}

} // namespace stackwell
