#include "randomizer.h"

#include <algorithm>

namespace stackwell {
namespace {

/// Returns a list that holds each shape as often as its frequency says.
std::vector<ShapeId> poolOf(const ShapeSet& set)
{
    std::vector<ShapeId> pool;
    for (std::size_t i = 0; i < set.shapes.size(); ++i)
        pool.insert(pool.end(), set.shapes[i].frequency, static_cast<ShapeId>(i));
    return pool;
}

template<typename Shapes>
bool isAmong(ShapeId shape, const Shapes& shapes)
{
    return std::find(shapes.begin(), shapes.end(), shape) != shapes.end();
}

constexpr int kHistoryDraws = 4;

constexpr std::uint64_t kRetroRegisterPeriod = 32767;
constexpr std::array kRetroOrder{Tetromino::T, Tetromino::J, Tetromino::Z, Tetromino::O,
                                 Tetromino::S, Tetromino::L, Tetromino::I};
/// The console's own codes for the pieces in kRetroOrder. Its second draw depends on the previous piece's code.
constexpr std::array<unsigned, kTetrominoCount> kRetroCodes{2, 7, 8, 10, 11, 14, 18};

} // namespace

BagRandomizer::BagRandomizer(const ShapeSet& set, Seed seed)
    : m_random(seed)
    , m_pool(poolOf(set))
{
}

ShapeId BagRandomizer::deal()
{
    if (m_bag.empty()) {
        m_bag = m_pool;
        m_random.shuffle(m_bag);
    }
    const ShapeId shape = m_bag.back();
    m_bag.pop_back();
    return shape;
}

std::vector<ShapeId> BagRandomizer::shapesLeft() const
{
    std::vector<ShapeId> left = m_bag.empty() ? m_pool : m_bag;
    std::ranges::sort(left);
    return left;
}

UniformRandomizer::UniformRandomizer(const ShapeSet& set, Seed seed)
    : m_random(seed)
    , m_pool(poolOf(set))
{
}

ShapeId UniformRandomizer::deal()
{
    return m_pool[m_random.below(m_pool.size())];
}

HistoryRandomizer::HistoryRandomizer(const ShapeSet& set, Seed seed)
    : m_draws(set, seed)
{
    if (!isTetrominoSet(set))
        return;
    m_history.fill(findTetromino(set, Tetromino::Z));
    for (const Tetromino overhanging : {Tetromino::O, Tetromino::S, Tetromino::Z})
        m_unfitToStart.push_back(findTetromino(set, overhanging).value());
}

ShapeId HistoryRandomizer::deal()
{
    ShapeId shape = m_draws.deal();
    while (isAmong(shape, m_unfitToStart))
        shape = m_draws.deal();
    m_unfitToStart.clear();
    for (int draws = 1; draws < kHistoryDraws && isAmong(shape, m_history); ++draws)
        shape = m_draws.deal();
    std::shift_right(m_history.begin(), m_history.end(), 1);
    m_history.front() = shape;
    return shape;
}

RetroRandomizer::RetroRandomizer(const ShapeSet& set, Seed seed)
{
    for (std::size_t i = 0; i < kTetrominoCount; ++i)
        m_shapes[i] = findTetromino(set, kRetroOrder[i]).value();
    // The seed stands for the frames that passed between switching on and starting the game.
    for (std::uint64_t frames = static_cast<std::uint64_t>(seed) % kRetroRegisterPeriod; frames > 0; --frames)
        step();
}

ShapeId RetroRandomizer::deal()
{
    const auto highByte = [this] { return unsigned{m_register} >> 8U; };
    step();
    ++m_dealt;
    std::size_t index = (highByte() + m_dealt) % 8;
    if (index == kTetrominoCount || kRetroCodes[index] == m_lastCode) {
        step();
        index = (highByte() % 8 + m_lastCode) % kTetrominoCount;
    }
    m_lastCode = kRetroCodes[index];
    return m_shapes[index];
}

void RetroRandomizer::step()
{
    const unsigned bits = m_register;
    const unsigned feedback = ((bits >> 1U) ^ (bits >> 9U)) & 1U;
    m_register = static_cast<std::uint16_t>((bits >> 1U) | (feedback << 15U));
}

Randomizer makeRandomizer(RandomizerKind kind, const ShapeSet& set, Seed seed)
{
    switch (kind) {
    case RandomizerKind::Uniform:
        return UniformRandomizer(set, seed);
    case RandomizerKind::History:
        return HistoryRandomizer(set, seed);
    case RandomizerKind::Retro:
        return RetroRandomizer(set, seed);
    case RandomizerKind::Bag:
        break;
    }
    return BagRandomizer(set, seed);
}

ShapeId deal(Randomizer& randomizer)
{
    return std::visit([](auto& dealer) { return dealer.deal(); }, randomizer);
}

} // namespace stackwell
