#pragma once

#include "piece.h"
#include "setup.h"

#include <memory>

namespace stackwell {

/// A set-up, with the rule set, mode and piece forms that follow from it. It never changes, so copies of a game share
/// its data.
class Rulebook {
public:
    explicit Rulebook(Setup setup);

    const Setup& setup() const { return m_data->setup; }
    const RuleSet& rules() const { return *m_rules; }
    const Mode& mode() const { return *m_mode; }
    const AttackRules& attack() const { return attackRules(setup().versus.attack); }
    const PieceForm& form(ShapeId shape) const { return m_data->forms[indexOf(shape)]; }

    /// The board cells that the piece covers.
    Squares squaresOf(const Piece& piece) const;
    BoardSize fullSize() const { return {setup().size.width, setup().size.height + rules().hiddenRows}; }
    bool allows(Action action) const;

    /// Call this only under rules with timed motion.
    Duration fallInterval(int level, Time now = {}) const;

    bool operator==(const Rulebook& other) const { return setup() == other.setup(); }

private:
    struct Data {
        Setup setup;
        std::vector<PieceForm> forms;
    };

    const RuleSet* m_rules;
    const Mode* m_mode;
    std::shared_ptr<const Data> m_data;
};

} // namespace stackwell
