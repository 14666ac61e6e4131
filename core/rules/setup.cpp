#include "setup.h"

namespace stackwell {

Range Setup::startLevels() const
{
    const Range levels = ruleSet(rules).startLevels;
    return stackwell::mode(mode).leveling == Leveling::StaysAtFirst ? Range{levels.min, levels.min} : levels;
}

Setup defaultSetup(ModeId modeId, ShapeSet shapes, std::optional<RuleSetId> rules)
{
    Setup setup;
    setup.mode = modeId;
    setup.rules = rules.value_or(mode(modeId).rules);
    setup.shapes = std::move(shapes);
    setup.goal = mode(modeId).goal;

    const RuleSet& parts = ruleSet(setup.rules);
    setup.level = parts.startLevels.min;
    setup.randomizer = parts.randomizer;
    setup.hold = parts.actions.contains(Action::Hold);
    return setup;
}

} // namespace stackwell
