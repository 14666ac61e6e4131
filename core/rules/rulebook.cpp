#include "rulebook.h"

#include <algorithm>

namespace stackwell {

Rulebook::Rulebook(Setup setup)
    : m_rules(&ruleSet(setup.rules))
    , m_mode(&stackwell::mode(setup.mode))
{
    std::vector<PieceForm> forms;
    for (const Shape& shape : setup.shapes.shapes) {
        forms.push_back(m_rules->rotation(shape, setup.size, setup.kicks));
        forms.back().scoresStuckSpins = attackRules(setup.versus.attack).hasSpinsOfAllShapes;
    }
    m_data = std::make_shared<const Data>(Data{std::move(setup), std::move(forms)});
}

Squares Rulebook::squaresOf(const Piece& piece) const
{
    return translated(form(piece.shape).squaresAt(piece.orientation), piece.origin);
}

bool Rulebook::allows(Action action) const
{
    return rules().actions.contains(action) && (action != Action::Hold || setup().hold);
}

Duration Rulebook::fallInterval(int level, Time now) const
{
    if (const std::optional<Duration> period = setup().versus.speedUpPeriod; period && now > Time::zero())
        level += static_cast<int>(std::min<Duration::rep>(now / *period, std::max(0, rules().startLevels.max - level)));
    return setup().fallInterval.value_or(rules().fallInterval(level));
}

} // namespace stackwell
