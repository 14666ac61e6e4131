#include "key_presses.h"

#include <algorithm>

namespace stackwell {

Route pressesMade(const Timeline& timeline, const PlayedMove& move)
{
    const std::span<const Record> records = timeline.recording().records();
    const Duration das = timeline.gameAt(move.before).handling().das;
    Route route;
    for (std::size_t i = move.before.records; i < move.after.records; ++i) {
        const auto* key = std::get_if<KeyChange>(&records[i].what);
        if (key == nullptr || key->state != KeyState::Pressed)
            continue;
        const auto isRelease = [&](const Record& later) {
            const auto* other = std::get_if<KeyChange>(&later.what);
            return other != nullptr && *other == KeyChange{key->action, KeyState::Released};
        };
        const std::span<const Record> rest = records.first(move.after.records).subspan(i);
        const auto release = std::ranges::find_if(rest, isRelease);
        const bool slides = (release == rest.end() ? move.lock.time : release->time) - records[i].time >= das;
        if (key->action == Action::Hold)
            route.clear();
        for (const Step step : {slides ? Step::SlideLeft : Step::TapLeft, slides ? Step::SlideRight : Step::TapRight,
                                Step::Clockwise, Step::CounterClockwise, Step::HalfTurn}) {
            if (actionOf(step) == key->action)
                route.push_back(step);
        }
    }
    return route;
}

Route pressesNeeded(const Timeline& timeline, const PlayedMove& move)
{
    const Game game = timeline.gameAt(move.before);
    Route route = bestRoute(game.field().board(), game.rulebook(), {move.lock.piece, move.lock.spin}).value_or(Route());
    std::erase_if(route, [](Step step) { return pressesOf(step) == 0; });
    return route;
}

} // namespace stackwell
