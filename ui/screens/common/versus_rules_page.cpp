#include "versus_rules_page.h"

#include "caption.h"
#include "chooser.h"
#include "names.h"
#include "theme.h"

#include <QGridLayout>

namespace stackwell {

VersusRulesPage::VersusRulesPage(Handicaps handicaps)
{
    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(1, 1);
    m_attack = addRow(*grid);
    m_messiness = addRow(*grid);
    m_speedUp = addRow(*grid);
    if (handicaps == Handicaps::LeftAndRight)
        m_handicaps = {addRow(*grid), addRow(*grid)};
    setFocusProxy(m_attack.chooser);
    keepTranslated(this, [this] { describe(); });
}

void VersusRulesPage::setRules(const VersusRules& rules)
{
    if (std::exchange(m_rules, rules) != rules)
        describe();
}

VersusRulesPage::Row VersusRulesPage::addRow(QGridLayout& grid) const
{
    const Row row{new Chooser, new Caption(TextStyle::Small, role::kQuietText)};
    row.explanation->setWordWrap(true);
    const int line = grid.count() / 2;
    grid.addWidget(row.chooser, line, 0);
    grid.addWidget(row.explanation, line, 1);
    connect(row.chooser, &Chooser::activated, this, &VersusRulesPage::choose);
    return row;
}

void VersusRulesPage::describe()
{
    const VersusRules& rules = m_rules;
    const auto name = [](const Row& row, const QString& label, const QString& explanation) {
        row.chooser->setLabel(label);
        row.chooser->setAccessibleDescription(explanation);
        row.explanation->setText(explanation);
    };

    m_attack.chooser->offerNumbers({0, 1, 2}, static_cast<int>(rules.attack),
                                   [](int preset) { return Names::of(static_cast<AttackPreset>(preset)); });
    name(m_attack, tr("Attack"), Names::descriptionOf(rules.attack));
    m_messiness.chooser->offerNumbers({0, 10, 30, 50, 100}, rules.messinessPercent, percentText);
    name(m_messiness, tr("Messiness"), tr("How often the hole moves from one row of an attack to the next."));
    m_speedUp.chooser->offerNumbers(
        {0, 10, 20, 30, 60}, static_cast<int>(rules.speedUpPeriod.value_or(0s) / 1s),
        [](int seconds) { return seconds == 0 ? tr("Never") : tr("Every %L1 s").arg(seconds); });
    name(m_speedUp, tr("Speed up"), tr("Pieces fall faster and faster, so that every round comes to an end."));
    if (m_handicaps.empty())
        return;
    for (std::size_t well = 0; well < m_handicaps.size(); ++well) {
        m_handicaps[well].chooser->offerNumbers(
            usualHandicapsPercent(),
            well < rules.handicapsPercent.size() ? rules.handicapsPercent[well] : kNoHandicapPercent, percentText);
    }
    name(m_handicaps[0], tr("Left sends"),
         tr("How much of the left well's attack arrives. Against a bot, that is yours."));
    name(m_handicaps[1], tr("Right sends"), tr("The same for the right well. Lower it to weaken your rival."));
}

void VersusRulesPage::choose()
{
    const auto numberIn = [](const Row& row) { return row.chooser->currentData().toInt(); };
    m_rules = {static_cast<AttackPreset>(numberIn(m_attack)), numberIn(m_messiness)};
    if (numberIn(m_speedUp) > 0)
        m_rules.speedUpPeriod = std::chrono::seconds(numberIn(m_speedUp));
    for (const Row& handicap : m_handicaps)
        m_rules.handicapsPercent.push_back(numberIn(handicap));
    describe();
    emit chosen(VersusRules(m_rules));
}

} // namespace stackwell
