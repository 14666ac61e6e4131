#pragma once

#include "kernels.h"
#include "vector_lanes.h"

#include <array>
#include <cstdint>
#include <limits>
#include <span>
#include <utility>

namespace stackwell {

// The fast move generator. All positions of a piece in one orientation (a "state") are bits in one set of lanes, so a
// shift, a fall or a kick moves them all at once.
namespace {

/// Up to this stack height, 16-bit lanes have room for the stack, a piece above it and the highest kick.
inline constexpr int kLowStackRows = 12;
/// Up to this stack height, a piece can reach every column in every orientation before it meets the stack.
inline constexpr int kOpenSkyRows = 16;

/// The bit of the second row from the top, which is the highest row that every orientation fits in.
inline constexpr int kSecondRow = 2;

template<Point kOffset, typename Lanes>
inline Lanes moved(const Lanes& set)
{
    const Lanes across = set.template right<kOffset.x>();
    if constexpr (kOffset.y == 0)
        return across;
    return kOffset.y > 0 ? across.up(kOffset.y) : across.down(-kOffset.y);
}

/// Returns the positions from which the cell at offset `kCell` is free. Cells above and below the lanes count as
/// filled.
template<Point kCell, typename Lanes>
inline Lanes freeAt(const Lanes& filled)
{
    return moved<Point{} - kCell>(Lanes::all(std::numeric_limits<typename Lanes::Word>::max()).without(filled));
}

/// Returns an SRS kick. Each counter-clockwise kick is the negated kick of the clockwise turn that it undoes, except
/// that under SRS+ an I's is the mirror image of a clockwise one.
constexpr Point kickOf(Tetromino type, KickSet kicks, std::size_t from, bool isClockwise, std::size_t test)
{
    using Tests = std::array<Point, 5>;
    constexpr std::array<Tests, 2> kShort{
        {{{{0, 0}, {-1, 0}, {-1, 1}, {0, -2}, {-1, -2}}}, {{{0, 0}, {1, 0}, {1, -1}, {0, 2}, {1, 2}}}}};
    constexpr std::array<Tests, 2> kLong{
        {{{{0, 0}, {-2, 0}, {1, 0}, {-2, -1}, {1, 2}}}, {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}}}};
    constexpr std::array<Tests, kOrientationCount> kSymmetricLong{{
        {{{0, 0}, {1, 0}, {-2, 0}, {-2, -1}, {1, 2}}},
        {{{0, 0}, {-1, 0}, {2, 0}, {-1, 2}, {2, -1}}},
        {{{0, 0}, {2, 0}, {-1, 0}, {2, 1}, {-1, -2}}},
        {{{0, 0}, {1, 0}, {-2, 0}, {1, -2}, {-2, 1}}},
    }};
    if (kicks == KickSet::SrsPlus) {
        const Point kick = kSymmetricLong[isClockwise ? from : (kOrientationCount - from) % kOrientationCount][test];
        return {isClockwise ? kick.x : -kick.x, kick.y};
    }
    const std::size_t start = isClockwise ? from : (from + 3) % kOrientationCount;
    Point kick = (type == Tetromino::I ? kLong : kShort)[start % 2][test];
    if (start >= 2)
        kick = {-kick.x, type == Tetromino::I ? -kick.y : kick.y};
    return isClockwise ? kick : Point{} - kick;
}

/// Only an I has other kicks than those of SRS.
template<Tetromino kType, typename Lanes, KickSet kKicks = KickSet::Srs>
class Reach {
public:
    static constexpr bool kHasTwins = kType == Tetromino::I || kType == Tetromino::S || kType == Tetromino::Z;
    static constexpr std::size_t kStates = kType == Tetromino::O ? 1 : kOrientationCount;
    static constexpr std::size_t kLooks = kHasTwins ? 2 : kStates;
    using Rests = std::array<Lanes, kLooks>;

    /// Returns the orientation that represents a look, which is a group of orientations with the same outline.
    static constexpr std::size_t stateOf(std::size_t look) { return kHasTwins ? 3 * look : look; }

    explicit Reach(const Lanes& filled)
        : m_filled(filled)
    {
        unrolled<kStates>([&](auto state) {
            constexpr Outline kCells = outlineOf(kType, state);
            m_fits[state] = freeAt<kCells[0]>(filled) & freeAt<kCells[1]>(filled) & freeAt<kCells[2]>(filled)
                & freeAt<kCells[3]>(filled);
        });
    }

    /// Starts from every position that a straight drop reaches, and stops as soon as all resting places have been
    /// reached.
    void floodFromSky(bool wantsSpins)
    {
        unrolled<kLooks>([&](auto look) {
            const Lanes& fits = m_fits[stateOf(look)];
            m_reached[stateOf(look)] = fits.without(fits + (fits & Lanes::all(kSecondRow)));
            slide<stateOf(look)>();
        });
        while (missesAny()) {
            Lanes gained = Lanes::all(0);
            unrolled<kLooks>([&](auto look) { gained = gained | slide<stateOf(look)>(); });
            if (!gained.any())
                return turnToTheEnd(wantsSpins);
        }
        if (wantsSpins)
            turnToTheEnd(true);
    }

    void floodFrom(int row)
    {
        typename Lanes::Words start{};
        start[kStandardSpawnColumn] = static_cast<typename Lanes::Word>(rowBit(row) >> (kStackRows - Lanes::kRows));

        m_start = Lanes::of(start) & m_fits[0];
        m_reached[0] = m_start;
        while (step()) {}
    }

    Rests rests() const
    {
        Rests all;
        unrolled<kLooks>([&](auto look) { all[look] = resting<stateOf(look)>() & reachedAs<look>(); });
        return all;
    }

    /// Whether a T could rest anywhere with three corners filled.
    bool maySpin() const
    {
        return (threeCorners() & (resting<0>() | resting<1>() | resting<2>() | resting<3>())).any();
    }

    /// Returns a T's resting places, one set for each Spin that it can have there. Call it after a flood that wanted
    /// spins.
    template<std::size_t kState>
    std::array<Lanes, 3> restsBySpin() const
    {
        constexpr std::array<Point, 5> kCorners{{{-1, 1}, {1, 1}, {1, -1}, {-1, -1}, {-1, 1}}};
        Lanes lastKick = Lanes::all(0);
        const Lanes earlyKicks = turnedInto<kState, true>(&lastKick) | turnedInto<kState, false>(&lastKick);
        const Lanes& reached = m_reached[kState];
        const Lanes slid = reached.down(1) | reached.template right<1>() | reached.template right<-1>()
            | (kState == 0 ? m_start : Lanes::all(0));
        const Lanes frontOpen = freeAt<kCorners[kState]>(m_filled) | freeAt<kCorners[kState + 1]>(m_filled);
        const Lanes rest = resting<kState>() & reached;
        const Lanes spinning = rest & threeCorners();
        return {rest.without(spinning.without(slid)), spinning & earlyKicks & frontOpen,
                spinning & (lastKick | earlyKicks.without(frontOpen))};
    }

private:
    template<std::size_t kState>
    Lanes resting() const
    {
        return m_fits[kState].without(m_fits[kState].up(1));
    }

    template<std::size_t kLook>
    Lanes reachedAs() const
    {
        if constexpr (!kHasTwins)
            return m_reached[kLook];
        else if constexpr (kLook == 0)
            return m_reached[0] | m_reached[2].down(1);
        else
            return m_reached[3] | m_reached[1].template right<1>();
    }

    bool missesAny() const
    {
        Lanes missing = Lanes::all(0);
        unrolled<kLooks>([&](auto look) { missing = missing | resting<stateOf(look)>().without(reachedAs<look>()); });
        return missing.any();
    }

    Lanes threeCorners() const
    {
        const Lanes a = freeAt<Point{-1, 1}>(m_filled);
        const Lanes b = freeAt<Point{1, 1}>(m_filled);
        const Lanes c = freeAt<Point{1, -1}>(m_filled);
        const Lanes d = freeAt<Point{-1, -1}>(m_filled);
        return Lanes::all(std::numeric_limits<typename Lanes::Word>::max())
            .without((a & b) | (c & d) | ((a | b) & (c | d)));
    }

    /// Moves all reached positions one step to each side, and then lets them all fall at once: adding a position's bit
    /// to its run of fitting positions carries to the end of the run. Returns the newly reached positions.
    template<std::size_t kState>
    Lanes slide(const Lanes& arrivals = Lanes::all(0))
    {
        const Lanes& fits = m_fits[kState];
        const Lanes before = m_reached[kState];
        const Lanes from = before | arrivals | ((before.template right<1>() | before.template right<-1>()) & fits);
        m_reached[kState] = from | fits.without(fits + from);
        return m_reached[kState].without(before);
    }

    /// Returns the positions that a turn into `kTo` reaches; each uses only the first kick that fits. If `lastKick` is
    /// given, those reached by the fifth kick go there instead.
    template<std::size_t kTo, bool kIsClockwise>
    Lanes turnedInto(Lanes* lastKick = nullptr) const
    {
        constexpr std::size_t kFrom = (kTo + (kIsClockwise ? 3 : 1)) % kOrientationCount;
        Lanes waiting = m_reached[kFrom];
        Lanes arrived = Lanes::all(0);
        unrolled<5>([&](auto test) {
            constexpr Point kKick = kickOf(kType, kKicks, kFrom, kIsClockwise, test);
            Lanes& into = test == 4 && lastKick != nullptr ? *lastKick : arrived;
            into = into | (moved<kKick>(waiting) & m_fits[kTo]);
            waiting = waiting.without(moved<Point{} - kKick>(m_fits[kTo]));
        });
        return arrived;
    }

    /// Tries every move once, and returns false if that reached nothing new. It is not inlined, because it is large and
    /// most floods end without it.
    [[gnu::noinline]] STACKWELL_FLATTEN bool step()
    {
        Lanes gained = Lanes::all(0);
        unrolled<kStates>([&](auto state) {
            if constexpr (kStates == 1)
                gained = slide<state>();
            else
                gained = gained | slide<state>(turnedInto<state, true>() | turnedInto<state, false>());
        });
        return gained.any();
    }

    void turnToTheEnd(bool wantsSpins)
    {
        if constexpr (kHasTwins) {
            m_reached[2] = m_reached[0].up(1);
            m_reached[1] = m_reached[3].template right<-1>();
        }
        while (kStates > 1 && step() && (wantsSpins || missesAny())) {}
    }

    Lanes m_filled;
    Lanes m_start = Lanes::all(0);
    std::array<Lanes, kStates> m_fits;
    std::array<Lanes, kStates> m_reached{};
};

template<typename Lanes>
inline void appendSpots(const Lanes& set, std::size_t state, Spin spin, SpotList& list)
{
    using Word = typename Lanes::Word;
    // Scan 64 bits at a time, which leaves fewer loops to mispredict than a column at a time.
    constexpr int kColumnsPerPart = 8 / sizeof(Word);
    const typename Lanes::Words words = set.toWords();
    for (int first = 0; first < kStackWidth; first += kColumnsPerPart) {
        std::uint64_t part = 0;
        for (int i = 0; i < kColumnsPerPart; ++i)
            part |= std::uint64_t{words[first + i]} << (i * Lanes::kRows);
        for (; part != 0 && list.count < list.spots.size(); part &= part - 1) {
            const auto bit = static_cast<unsigned>(std::countr_zero(part));
            list.spots[list.count++] = {static_cast<Orientation>(state),
                                        static_cast<std::uint8_t>(first + bit / Lanes::kRows),
                                        static_cast<std::uint8_t>(Lanes::kRows - 1 - bit % Lanes::kRows), spin};
        }
    }
}

template<typename Function>
inline auto withType(Tetromino type, Function function)
{
    using enum Tetromino;
    switch (type) {
    case I:
        return function(std::integral_constant<Tetromino, I>());
    case O:
        return function(std::integral_constant<Tetromino, O>());
    case T:
        return function(std::integral_constant<Tetromino, T>());
    case J:
        return function(std::integral_constant<Tetromino, J>());
    case L:
        return function(std::integral_constant<Tetromino, L>());
    case S:
        return function(std::integral_constant<Tetromino, S>());
    case Z:
        break;
    }
    return function(std::integral_constant<Tetromino, Z>());
}

struct Request {
    int startRow;
    bool isSkyOpen;
    bool tellsSpins;
};

template<Tetromino kType, typename Lanes, KickSet kKicks = KickSet::Srs>
STACKWELL_FLATTEN void listSpots(const Stack& stack, Request request, SpotList& list)
{
    Reach<kType, Lanes, kKicks> reach(Lanes::filledIn(stack));
    bool wantsSpins = false;
    if constexpr (kType == Tetromino::T)
        wantsSpins = request.tellsSpins && reach.maySpin();
    if (Lanes::kRows < kStackRows || request.isSkyOpen)
        reach.floodFromSky(wantsSpins);
    else
        reach.floodFrom(request.startRow);

    if constexpr (kType == Tetromino::T) {
        if (wantsSpins) {
            unrolled<kOrientationCount>([&](auto state) {
                const std::array<Lanes, 3> rests = reach.template restsBySpin<state>();
                for (const Spin spin : {Spin::None, Spin::Mini, Spin::Full})
                    appendSpots(rests[static_cast<std::size_t>(spin)], state, spin, list);
            });
            return;
        }
    }
    std::size_t look = 0;
    for (const Lanes& rests : reach.rests())
        appendSpots(rests, reach.stateOf(look++), Spin::None, list);
}

// `Processor` names the lanes to use: `Low` for a low stack, and `Tall` for any other.

template<typename Processor>
void listSpots(const Stack& stack, Tetromino type, int startRow, bool tellsSpins, SpotList& list)
{
    list.count = 0;
    const int height = stack.height();
    const Request request{startRow, height <= kOpenSkyRows, tellsSpins};
    withType(type, [&](auto known) {
        height <= kLowStackRows ? listSpots<known, typename Processor::Low>(stack, request, list)
                                : listSpots<known, typename Processor::Tall>(stack, request, list);
    });
}

template<typename Processor>
void generateSpots(const Stack& stack, Tetromino type, KickSet kicks, int startRow, SpotList& list)
{
    if (type != Tetromino::I || kicks == KickSet::Srs)
        return listSpots<Processor>(stack, type, startRow, true, list);
    list.count = 0;
    listSpots<Tetromino::I, typename Processor::Tall, KickSet::SrsPlus>(
        stack, {startRow, stack.height() <= kOpenSkyRows, false}, list);
}

/// kPieceMasks holds the cells of each piece in each orientation and column, with its origin in this row, the second
/// from the top.
inline constexpr int kMaskRow = 14;
inline constexpr auto kPieceMasks = [] {
    std::array<std::array<std::array<std::uint16_t, kLaneCount>, kOrientationCount * kStackWidth>, kTetrominoCount>
        masks{};
    for (std::size_t type = 0; type < kTetrominoCount; ++type) {
        for (std::size_t place = 0; place < kOrientationCount * kStackWidth; ++place) {
            for (const Point cell : outlineOf(static_cast<Tetromino>(type), place / kStackWidth))
                masks[type][place][(place % kStackWidth + kLaneCount + cell.x) % kLaneCount] |=
                    static_cast<std::uint16_t>(1U << (1 - cell.y));
        }
    }
    return masks;
}();

template<typename Processor>
std::uint64_t countPlacements(const Stack& stack, std::span<const Tetromino> queue);

template<typename Processor>
[[gnu::noinline]] std::uint64_t countAfter(Stack stack, Spot spot, std::span<const Tetromino> queue)
{
    stack.place(queue.front(), spot);
    return countPlacements<Processor>(stack, queue.subspan(1));
}

/// Counts the placements of the last two pieces. For speed, the first is placed directly in the lanes, and the places
/// of the second are counted without being made.
template<Tetromino kLast, typename Processor>
STACKWELL_FLATTEN std::uint64_t countLastTwo(const Stack& stack, const SpotList& list, std::span<const Tetromino> queue)
{
    using LowLanes = typename Processor::Low;
    const LowLanes before = LowLanes::filledIn(stack);
    const auto& masks = kPieceMasks[static_cast<std::size_t>(queue.front())];
    std::uint64_t total = 0;
    for (const Spot spot : list) {
        const LowLanes filled =
            before | LowLanes::of(masks[indexOf(spot.orientation) * kStackWidth + spot.x]).down(kMaskRow - spot.y);
        LowLanes full = filled & filled.template right<8>();
        full = full & full.template right<4>();
        full = full & full.template right<2>();
        if (spot.y + 2 > kLowStackRows || (full & full.template right<1>()).any()) {
            total += countAfter<Processor>(stack, spot, queue);
            continue;
        }
        Reach<kLast, LowLanes> reach(filled);
        reach.floodFromSky(false);
        total += LowLanes::count(reach.rests());
    }
    return total;
}

template<typename Processor>
std::uint64_t countPlacements(const Stack& stack, std::span<const Tetromino> queue)
{
    if (queue.empty())
        return 1;
    SpotList list;
    listSpots<Processor>(stack, queue.front(), kStandardStartRow, false, list);
    if (queue.size() == 1)
        return list.count;
    if (queue.size() == 2 && stack.height() <= kLowStackRows)
        return withType(queue.back(), [&](auto last) { return countLastTwo<last, Processor>(stack, list, queue); });
    std::uint64_t total = 0;
    for (const Spot spot : list)
        total += countAfter<Processor>(stack, spot, queue);
    return total;
}

} // namespace

} // namespace stackwell
