#include "versus_rules_page.h"

#include "caption.h"
#include "chooser.h"
#include "game_choices.h"
#include "names.h"
#include "setup_format.h"
#include "theme.h"

#include <QGridLayout>

#include <functional>

namespace stackwell {

namespace {

/// Offers the values in order, and among them the chosen one, which may have been typed into the preferences.
void offerNumbers(Chooser& chooser, QList<int> values, int chosen, const std::function<QString(int)>& textOf)
{
    if (!values.contains(chosen))
        values.insert(std::ranges::lower_bound(values, chosen), chosen);
    chooser.clear();
    for (const int value : std::as_const(values))
        chooser.addItem(textOf(value), value);
    chooser.setCurrentIndex(chooser.findData(chosen));
}

} // namespace

VersusRulesPage::VersusRulesPage(GameChoices& choices)
    : m_choices(choices)
{
    auto* grid = new QGridLayout(this);
    grid->setColumnStretch(1, 1);
    m_attack = addRow(*grid);
    m_messiness = addRow(*grid);
    m_speedUp = addRow(*grid);
    for (Row& handicap : m_handicaps)
        handicap = addRow(*grid);
    setFocusProxy(m_attack.chooser);
    keepTranslated(this, [this] { describe(); });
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
    const VersusRules rules = m_choices.setupFor(ModeId::Versus).versus;
    const auto percent = [](int value) { return tr("%L1%").arg(value); };
    const auto name = [](const Row& row, const QString& label, const QString& explanation) {
        row.chooser->setLabel(label);
        row.chooser->setAccessibleDescription(explanation);
        row.explanation->setText(explanation);
    };

    offerNumbers(*m_attack.chooser, {0, 1, 2}, static_cast<int>(rules.attack),
                 [](int preset) { return Names::of(static_cast<AttackPreset>(preset)); });
    name(m_attack, tr("Attack"), Names::descriptionOf(rules.attack));
    offerNumbers(*m_messiness.chooser, {0, 10, 30, 50, 100}, rules.messinessPercent, percent);
    name(m_messiness, tr("Messiness"), tr("How often the hole moves from one row of an attack to the next."));
    offerNumbers(*m_speedUp.chooser, {0, 10, 20, 30, 60}, static_cast<int>(rules.speedUpPeriod.value_or(0s) / 1s),
                 [](int seconds) { return seconds == 0 ? tr("Never") : tr("Every %L1 s").arg(seconds); });
    name(m_speedUp, tr("Speed up"), tr("Pieces fall faster and faster, so that every round comes to an end."));
    for (std::size_t well = 0; well < m_handicaps.size(); ++well) {
        offerNumbers(*m_handicaps[well].chooser, {25, 50, 75, 100, 150, 200},
                     well < rules.handicapsPercent.size() ? rules.handicapsPercent[well] : kNoHandicapPercent, percent);
    }
    name(m_handicaps[0], tr("Left sends"),
         tr("How much of the left well's attack arrives. Against a bot, that is yours."));
    name(m_handicaps[1], tr("Right sends"), tr("The same for the right well. Lower it to weaken your rival."));
}

void VersusRulesPage::choose()
{
    const auto numberIn = [](const Row& row) { return row.chooser->currentData().toString(); };
    SetupFields fields = m_choices.fieldsFor(ModeId::Versus);
    fields[field::kAttack] = attackPresetKeys().value(m_attack.chooser->currentIndex());
    fields[field::kMessiness] = numberIn(m_messiness);
    fields[field::kSpeedUp] = numberIn(m_speedUp);
    if (m_speedUp.chooser->currentIndex() == 0)
        fields.remove(field::kSpeedUp);
    fields[field::kHandicap] = numberIn(m_handicaps[0]) + u',' + numberIn(m_handicaps[1]);
    m_choices.remember(ModeId::Versus, fields);
    describe();
}

} // namespace stackwell
