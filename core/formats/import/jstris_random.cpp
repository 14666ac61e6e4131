#include "jstris_random.h"

#include <cmath>

namespace stackwell {

namespace {

constexpr double kTwoToThe32 = 4'294'967'296.0;

double lowWord(double value)
{
    return std::fmod(std::floor(value), kTwoToThe32);
}

/// Stirs the text into `state`, and returns a fraction.
double mash(double& state, QStringView text)
{
    for (const QChar character : text) {
        double mixed = 0.02519603282416938 * (state + character.unicode());
        state = lowWord(mixed);
        mixed = (mixed - state) * state;
        state = lowWord(mixed);
        state += (mixed - state) * kTwoToThe32;
    }
    return lowWord(state) / kTwoToThe32;
}

} // namespace

JstrisRandom::JstrisRandom(const QString& seed)
{
    double mashed = 0xefc8249d;
    for (double& part : m_state)
        part = mash(mashed, u" ");
    for (double& part : m_state) {
        part -= mash(mashed, seed);
        if (part < 0)
            ++part;
    }
}

double JstrisRandom::draw()
{
    const double next = 2'091'639 * m_state[0] + m_carry / kTwoToThe32;
    m_carry = std::floor(next);
    m_state = {m_state[1], m_state[2], next - m_carry};
    return m_state[2];
}

std::vector<Tetromino> JstrisRandom::shuffledBag()
{
    using enum Tetromino;
    std::vector<Tetromino> bag;
    for (std::vector<Tetromino> left{I, O, T, L, J, S, Z}; !left.empty();) {
        const auto taken = left.begin() + static_cast<int>(draw() * static_cast<double>(left.size()));
        bag.push_back(*taken);
        left.erase(taken);
    }
    return bag;
}

} // namespace stackwell
