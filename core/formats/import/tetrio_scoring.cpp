#include "tetrio_scoring.h"

#include "recorded_step.h"

#include <cmath>

namespace stackwell {

namespace {

// By the spin, and then by the rows cleared.
using TetrioTable = std::array<std::array<int, kQuadRows + 1>, 3>;
constexpr TetrioTable kTetrioAttack{{{0, 0, 1, 2, 4}, {0, 0, 1, 2, 4}, {0, 2, 4, 6, 10}}};
constexpr TetrioTable kTetrioPoints{
    {{0, 100, 300, 500, 800}, {100, 200, 400, 800, 1600}, {400, 800, 1200, 1600, 2600}}};

constexpr int kTetrioComboPoints = 50;
constexpr int kTetrioPerfectClearPoints = 3500;

} // namespace

TetrioScoring::TetrioScoring(const TetrioOptions& options)
    : m_rules(options.attack)
    , m_levels(options.levels)
    , m_level(options.levels.first)
{
}

std::optional<double> TetrioScoring::gravityOfLevel() const
{
    if (!m_levels.isOn)
        return std::nullopt;
    const double secondsPerRow =
        std::pow(std::max(1e-9, m_levels.gravityBase - (m_level - 1) * m_levels.gravityStep), m_level - 1);
    return 1.0 / kTetrioFramesPerSecond / std::max(secondsPerRow, 1e-9);
}

TetrioPayment TetrioScoring::pay(const Clear& clear)
{
    TetrioPayment payment;
    countLines(clear.rows);
    m_clearsInCombo = clear.rows > 0 ? m_clearsInCombo + 1 : 0;
    const int combo = std::max(0, m_clearsInCombo - 1);

    const bool isPerfect = clear.isPerfect && m_rules.paysPerfectClears;
    const int ownLinks = isDifficult(clear.spin, clear.rows) ? 1 : 0;
    const int perfectLinks = isPerfect ? m_rules.perfectClearBackToBacks : 0;
    const int links =
        m_rules.perfectClearAddsToOwnBackToBack ? ownLinks + perfectLinks : std::max(ownLinks, perfectLinks);
    m_chain += links;
    if (clear.rows > 0 && links == 0) {
        if (m_rules.chargesBackToBack && m_chain > m_rules.chargeFrom) {
            const int surge = multiplied(m_chain - m_rules.chargeFrom + m_rules.chargeBase);
            const int third = static_cast<int>(std::lround(surge / 3.0));
            payment.attacks = {third, third, surge - 2 * third};
        }
        m_chain = 0;
    }
    payment.isBackToBack = links > 0 && m_chain > 1;

    const auto spin = static_cast<std::size_t>(clear.spin);
    double attack = entryFor(kTetrioAttack[spin], clear.rows);
    if (payment.isBackToBack && (links != perfectLinks || m_rules.perfectClearSendsBackToBack))
        attack += backToBackBonus();
    attack *= 1 + 0.25 * combo;
    if (combo > 1)
        attack = std::max(attack, std::log1p(1.25 * combo));
    payment.attacks.push_back(multiplied(attack) + (m_rules.paysForGarbage && clear.removesGarbage ? ownLinks : 0));
    if (isPerfect)
        payment.attacks.push_back(multiplied(m_rules.perfectClearRows));

    const double points = entryFor(kTetrioPoints[spin], clear.rows) * (payment.isBackToBack ? 1.5 : 1)
        + kTetrioComboPoints * combo + (isPerfect ? kTetrioPerfectClearPoints : 0);
    payment.points = static_cast<int>(std::min<double>(points * m_level, std::numeric_limits<int>::max()));
    return payment;
}

void TetrioScoring::countLines(int lines)
{
    m_linesInLevel += lines;
    while (m_levels.isOn && m_level < kRecordedLevelRange.max) {
        const double needed = m_levels.fixedLines.value_or(std::ceil(m_level * m_levels.speed * 5));
        if (m_linesInLevel < needed)
            break;
        m_linesInLevel -= needed;
        ++m_level;
    }
}

double TetrioScoring::backToBackBonus() const
{
    if (!m_rules.raisesBackToBack)
        return 1;
    const double level = std::log1p(0.8 * (m_chain - 1));
    return std::floor(1 + level) + (m_chain == 2 ? 0 : (1 + std::fmod(level, 1)) / 3);
}

int TetrioScoring::multiplied(double rows) const
{
    return static_cast<int>(std::min<double>(rows * m_rules.multiplier.value, kRecordedRowsRange.max));
}

} // namespace stackwell
