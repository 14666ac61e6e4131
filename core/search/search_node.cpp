#include "search_node.h"

#include <algorithm>
#include <bit>
#include <numeric>

namespace stackwell {

namespace {

constexpr int kHiddenFromRow = 20;

/// More than a search can clear.
constexpr int kRowsToGoalSearched = 12;
constexpr int kLongestChainValued = 8;
constexpr int kMostGarbageCoverCounted = 8;
constexpr int kMostCoveredCellsCounted = 3;
/// A bag with at most this many shapes left brings its T soon.
constexpr std::size_t kShapesInNearlyEmptyBag = 3;
/// What it is worth to end a race one piece sooner.
constexpr float kWorthOfPieceInRace = 1.5F;
/// At speed a stack must be kept lower, so it counts as up to this much higher.
constexpr int kMostRowsLostToSpeed = 5;

int garbageCoverOf(const SearchNode& node)
{
    if (node.garbageRows == 0)
        return 0;
    const Column top = rowBit(node.garbageRows - 1);
    Column above = 0;
    for (const Column column : node.stack.columns)
        above |= (column & top) == 0 ? column : 0;
    above &= top - 1;
    return above == 0 ? 0 : std::min(kMostGarbageCoverCounted, heightOf(above) - node.garbageRows);
}

} // namespace

NodeRules::NodeRules(const Position& position, const Weights& weights)
    : m_position(position)
    , m_weights(weights)
    , m_attack(position.rulebook.attack())
    , m_mayHold(position.rulebook.allows(Action::Hold))
    , m_hasModernMoves(position.isStandard())
    , m_kicks(position.rulebook.setup().kicks)
    , m_rowsLostToSpeed(static_cast<int>(std::min<float>(kMostRowsLostToSpeed, 1.5F * position.gravity.rowsPerShift)))
{
    m_queue.push_back(typeOf(position.piece.piece.shape));
    for (const ShapeId shape : position.next)
        m_queue.push_back(typeOf(shape));
    for (const ShapeId shape : position.bag)
        m_unseen.push_back(typeOf(shape));
    m_isTDue = m_unseen.size() <= kShapesInNearlyEmptyBag && std::ranges::count(m_unseen, Tetromino::T) > 0;
    for (std::size_t i = 0; position.bag.empty() && i < position.rulebook.setup().shapes.shapes.size(); ++i)
        m_unseen.push_back(typeOf(static_cast<ShapeId>(i)));
    m_queueUpToLastT = m_queue.rend() - std::find(m_queue.rbegin(), m_queue.rend(), Tetromino::T);
}

Tetromino NodeRules::typeOf(ShapeId shape) const
{
    return tetrominoOf(m_position.rulebook.setup().shapes[shape]).value();
}

SearchNode NodeRules::start() const
{
    SearchNode node{Stack::of(m_position.board)};
    if (m_position.hold)
        node.hold = typeOf(*m_position.hold);
    node.combo = static_cast<std::int8_t>(std::min(m_position.streaks.combo, kLongestStreakSearched));
    node.chain = static_cast<std::uint8_t>(std::min(m_position.streaks.difficultClears, kLongestStreakSearched));
    node.incoming = static_cast<std::uint8_t>(std::min(m_position.incomingRows, kStackRows));
    node.garbageRows = static_cast<std::uint8_t>(garbageRowsOf(m_position.board));
    const int left = m_position.rowsToGoal.value_or(kFarFromGoal);
    node.rowsToGoal = left > kRowsToGoalSearched ? kFarFromGoal : static_cast<std::uint8_t>(std::max(1, left));
    return node;
}

std::optional<SearchNode> NodeRules::taking(SearchNode node, Tetromino type) const
{
    const auto at = [this](std::size_t index) {
        return index < m_queue.size() ? std::optional(m_queue[index]) : std::nullopt;
    };
    const std::optional<Tetromino> current = at(node.drawn++);
    if (current == type)
        return node;
    if (!m_mayHold || (node.hold ? node.hold : at(node.drawn++)) != type)
        return std::nullopt;
    node.hold = current;
    return node;
}

void NodeRules::listSpots(const SearchNode& node, Tetromino type, SpotList& spots) const
{
    spots.count = 0;
    if (!node.stack.fits(type, {kStandardSpawnColumn, kHiddenFromRow - node.risen}))
        return;
    const bool drops = node.stack.fits(type, {kStandardSpawnColumn, kStandardStartRow});
    m_kernels.generate(node.stack, type, m_kicks, drops ? kStandardStartRow : kHiddenFromRow, spots);
    const bool reachesAll = m_hasModernMoves && m_position.gravity.rowsPerShift < 1;
    const auto end = std::remove_if(
        spots.spots.begin(), spots.spots.begin() + static_cast<std::ptrdiff_t>(spots.count), [&](Spot spot) {
            return spot.y + node.risen >= kHiddenFromRow || !(reachesAll || isWithinReach(node.stack, type, spot));
        });
    spots.count = end - spots.spots.begin();
}

/// A rough test: the piece must pass above each column on its way, or slide onto it from one that is no lower.
bool NodeRules::isWithinReach(const Stack& stack, Tetromino type, Spot spot) const
{
    if (!m_hasModernMoves && (spot.spin != Spin::None || !stack.isOpenAbove(type, spot)))
        return false;
    const int step = spot.x < kStandardSpawnColumn ? -1 : 1;
    // Kicks let a Modern piece climb.
    const int climb = m_hasModernMoves ? 2 : 0;
    float row = kStandardStartRow - 1;
    for (int x = kStandardSpawnColumn; x != spot.x; x += step) {
        const auto floor = static_cast<float>(heightOf(stack.columns[x]));
        if (row < floor && m_position.gravity.locksOnLanding)
            return false;
        row = std::max(row - m_position.gravity.rowsPerShift, m_position.gravity.locksOnLanding ? -1 : floor);
        if (!m_position.gravity.locksOnLanding && static_cast<float>(heightOf(stack.columns[x + step]) - climb) > row)
            return false;
    }
    return true;
}

float NodeRules::play(SearchNode& node, Tetromino type, Spot spot) const
{
    node.type = type;
    node.spot = spot;
    if (m_attack.hasSpinsOfAllShapes && spot.spin == Spin::None && node.stack.holdsFast(type, spot))
        node.spot.spin = Spin::Mini;
    const bool countsCovered = m_weights[Feature::CellsCovered] != 0;
    const int holesBefore = countsCovered ? node.stack.holes() : 0;
    const Column full = node.stack.fill(type, spot);
    if (full == 0) {
        const auto rising = std::min<std::uint8_t>(node.incoming, kMostRowsRisingPerLock);
        node.incoming -= rising;
        node.risen = static_cast<std::uint8_t>(std::min(node.risen + rising, kHiddenFromRow));
        node.combo = kNoCombo;
        const int covered =
            countsCovered ? std::clamp(node.stack.holes() - holesBefore, 0, kMostCoveredCellsCounted) : 0;
        return m_weights[Feature::CellsCovered] * static_cast<float>(covered)
            + (type == Tetromino::T ? m_weights[Feature::WastedT] : 0);
    }
    node.stack.remove(full);
    const int rows = std::popcount(full);
    const int garbage = std::popcount(full & lowestRows(node.garbageRows));
    node.garbageRows = static_cast<std::uint8_t>(node.garbageRows - garbage);
    if (node.rowsToGoal != kFarFromGoal) {
        const int counted = m_position.rulebook.mode().goalKind == GoalKind::Lines ? rows : garbage;
        node.rowsToGoal = static_cast<std::uint8_t>(std::max(0, node.rowsToGoal - counted));
    }
    return m_weights[Feature::GarbageCleared] * static_cast<float>(garbage)
        + rewardFor(node, type, {rows, node.spot.spin, node.stack.height() + node.risen == 0, garbage > 0});
}

float NodeRules::rewardFor(SearchNode& node, Tetromino type, const Clear& clear) const
{
    using enum Feature;
    Streaks streaks{node.combo, node.chain};
    const int attack = m_attack.pay(clear, streaks).rows;
    node.combo = static_cast<std::int8_t>(streaks.combo);
    node.chain = static_cast<std::uint8_t>(streaks.difficultClears);
    node.incoming = static_cast<std::uint8_t>(std::max(0, node.incoming - attack));
    const float forAttack = m_weights[Attack] * static_cast<float>(attack)
        + m_weights[Spike] * static_cast<float>(std::max(0, attack - kQuadRows));
    if (clear.isPerfect)
        return forAttack + m_weights[PerfectClear];
    if (clear.spin == Spin::Mini)
        return forAttack + m_weights[MiniSpin];
    if (clear.spin == Spin::Full)
        return forAttack + m_weights.after(SpinSingle, std::min(clear.rows, 3) - 1);
    return forAttack + m_weights.after(Single, clear.rows - 1) + (type == Tetromino::T ? m_weights[WastedT] : 0);
}

int NodeRules::spinsToCome(const SearchNode& node) const
{
    if (m_weights[Feature::DoubleSlot] <= 0 || !m_hasModernMoves)
        return 0;
    return node.hold == Tetromino::T || node.drawn < m_queueUpToLastT || m_isTDue ? 2 : 1;
}

float NodeRules::worthOf(const SearchNode& node) const
{
    using enum Feature;
    const auto of = [&](Feature feature, int amount) { return m_weights[feature] * static_cast<float>(amount); };
    if (hasWon(node))
        return kWorthOfPieceInRace * static_cast<float>(m_queue.size() + 1 - node.drawn + (node.hold ? 1 : 0));
    const Outlook outlook{spinsToCome(node), node.incoming + node.risen + m_rowsLostToSpeed};
    float worth = m_kernels.evaluate(node.stack, m_weights, outlook);
    if (node.rowsToGoal != kFarFromGoal && node.garbageRows == 0) {
        // Whatever lies above the last rows of a race need never be cleared.
        Stack needed = node.stack;
        for (Column& column : needed.columns)
            column &= lowestRows(node.rowsToGoal);
        worth = std::max(worth, std::midpoint(worth, m_kernels.evaluate(needed, m_weights, outlook)));
    }
    return worth + of(BackToBack, std::min<int>(node.chain, 1))
        + of(Chain, std::min<int>(node.chain, kLongestChainValued)) + of(GarbageCover, garbageCoverOf(node))
        + of(RisenGarbage, node.risen + node.incoming) + of(HeldT, node.hold == Tetromino::T ? 1 : 0)
        + of(HeldI, node.hold == Tetromino::I ? 1 : 0);
}

} // namespace stackwell
