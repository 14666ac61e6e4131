#pragma once

#include "attack_rules.h"
#include "tetrio_options.h"

#include <vector>

namespace stackwell {

struct TetrioPayment {
    int points = 0;
    std::vector<int> attacks; ///< Each cancels garbage, and is sent, on its own.
    bool isBackToBack = false;
};

/// What TETR.IO gives for each lock.
class TetrioScoring {
public:
    explicit TetrioScoring(const TetrioOptions& options);

    int level() const { return m_level; }
    /// Nothing in a game without levels.
    std::optional<double> gravityOfLevel() const;

    void passFrame(int frame) { m_rules.multiplier.pass(frame); }
    TetrioPayment pay(const Clear& clear);

private:
    void countLines(int lines);
    double backToBackBonus() const;
    int multiplied(double rows) const;

    TetrioAttackRules m_rules;
    TetrioLevels m_levels;
    int m_level;
    double m_linesInLevel = 0;
    int m_clearsInCombo = 0;
    int m_chain = 0; ///< Of difficult clears.
};

} // namespace stackwell
