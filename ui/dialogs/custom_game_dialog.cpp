#include "custom_game_dialog.h"

#include "input_guards.h"
#include "lettering.h"
#include "messages.h"
#include "names.h"
#include "shape_set_format.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QVBoxLayout>

namespace stackwell {

CustomGameDialog::CustomGameDialog(Profile& profile, const QString& name, QWidget* parent)
    : QDialog(parent)
    , m_profile(profile)
    , m_name(new QLineEdit(name))
    , m_rules(new QComboBox)
    , m_shapes(new QComboBox)
    , m_width(new QSpinBox)
    , m_height(new QSpinBox)
    , m_level(new QSpinBox)
    , m_fallMs(new QSpinBox)
    , m_goal(new QSpinBox)
    , m_randomizer(new QComboBox)
    , m_hold(new QCheckBox(tr("Allow &hold")))
    , m_seed(new QLineEdit)
    , m_problem(new QLabel)
{
    setWindowTitle(tr("Custom Game"));
    m_problem->setTextFormat(Qt::PlainText);
    m_problem->setWordWrap(true);
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->addLayout(createForm());
    column->addWidget(m_problem, 1);
    column->addWidget(createButtons());
    m_play->setDefault(true);

    SetupFields start = profile.choices.fieldsFor(ModeId::Custom);
    for (const CustomGame& game : profile.choices.customGames()) {
        if (game.name == name)
            start = game.fields;
    }
    load(start);

    connect(m_rules, &QComboBox::currentIndexChanged, this, [this] {
        m_randomizer->setCurrentIndex(static_cast<int>(ruleSet(rules()).randomizer));
        followRules();
    });
    for (const QComboBox* box : {m_shapes, m_randomizer})
        connect(box, &QComboBox::currentIndexChanged, this, &CustomGameDialog::check);
    connect(m_width, &QSpinBox::valueChanged, this, &CustomGameDialog::check);
    for (const QLineEdit* edit : {m_name, m_seed})
        connect(edit, &QLineEdit::textChanged, this, &CustomGameDialog::check);
}

Result<Setup> CustomGameDialog::setup() const
{
    return m_profile.choices.setupFrom(fields());
}

void CustomGameDialog::accept()
{
    m_profile.choices.remember(ModeId::Custom, fields());
    if (const QString name = m_name->text().simplified(); !name.isEmpty())
        m_profile.choices.saveCustomGame(name, fields());
    QDialog::accept();
}

QLayout* CustomGameDialog::createForm()
{
    for (const RuleSetId id : kRuleSetIds)
        m_rules->addItem(Names::of(id));
    for (const NamedShapeSet& named : m_profile.shapes.sets())
        m_shapes->addItem(Names::of(named), named.key);
    for (int kind = 0; kind < randomizerKeys().size(); ++kind)
        m_randomizer->addItem(Names::of(static_cast<RandomizerKind>(kind)));
    m_width->setRange(kBoardWidthRange.min, kBoardWidthRange.max);
    m_height->setRange(kVisibleHeightRange.min, kVisibleHeightRange.max);
    m_fallMs->setRange(0, kFallIntervalRangeMs.max);
    m_fallMs->setSingleStep(50);
    m_fallMs->setSuffix(tr(" ms a row"));
    m_fallMs->setSpecialValueText(tr("Rises with the level"));
    m_goal->setRange(0, kGoalRange.max);
    m_goal->setSingleStep(10);
    m_goal->setSpecialValueText(tr("None"));
    m_seed->setPlaceholderText(tr("A new one each game"));
    m_name->setPlaceholderText(tr("Give it a name to keep it on Home"));
    limitCharacters(*m_name, kMaxShapeSetNameLength);
    m_name->setMinimumWidth(ems(*this, 22));

    auto* form = new QFormLayout;
    form->addRow(tr("&Rules:"), m_rules);
    form->addRow(tr("Sh&apes:"), m_shapes);
    form->addRow(tr("Board &width:"), m_width);
    form->addRow(tr("Board h&eight:"), m_height);
    form->addRow(tr("Start &level:"), m_level);
    form->addRow(tr("&Fall speed:"), m_fallMs);
    form->addRow(tr("&Goal in lines:"), m_goal);
    form->addRow(tr("&Order of pieces:"), m_randomizer);
    form->addRow(QString(), m_hold);
    form->addRow(tr("See&d:"), m_seed);
    form->addRow(tr("&Name:"), m_name);
    return form;
}

QWidget* CustomGameDialog::createButtons()
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_play = buttons->addButton(tr("&Play"), QDialogButtonBox::AcceptRole);
    m_save = buttons->addButton(tr("&Save"), QDialogButtonBox::ApplyRole);
    m_delete = buttons->addButton(tr("Delete…"), QDialogButtonBox::ResetRole);

    connect(buttons, &QDialogButtonBox::accepted, this, &CustomGameDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_save, &QPushButton::clicked, this, [this] {
        m_profile.choices.saveCustomGame(m_name->text().simplified(), fields());
        reject();
    });
    connect(m_delete, &QPushButton::clicked, this, [this] {
        if (!confirm(this, tr("Delete the custom game “%1”? Its high scores stay.").arg(m_name->text()), tr("Delete")))
            return;
        m_profile.choices.removeCustomGame(savedKey());
        reject();
    });
    return buttons;
}

RuleSetId CustomGameDialog::rules() const
{
    return kRuleSetIds[m_rules->currentIndex()];
}

/// A part that these rules fix is disabled, and left out.
SetupFields CustomGameDialog::fields() const
{
    using namespace field;
    SetupFields chosen{{kMode, keyOf(ModeId::Custom)},
                       {kRules, ruleSetKeys().at(m_rules->currentIndex())},
                       {kLevel, QString::number(m_level->value())},
                       {kRandomizer, randomizerKeys().at(m_randomizer->currentIndex())}};
    if (!ruleSet(rules()).standardGameOnly) {
        chosen[kShapes] = m_shapes->currentData().toString();
        chosen[kSize] = u"%1x%2"_s.arg(m_width->value()).arg(m_height->value());
        if (m_fallMs->value() > 0)
            chosen[kFallMs] = QString::number(m_fallMs->value());
    }
    if (m_goal->value() > 0)
        chosen[kGoal] = QString::number(m_goal->value());
    if (m_hold->isEnabled() && !m_hold->isChecked())
        chosen[kNoHold] = QString();
    if (const QString seed = m_seed->text().trimmed(); !seed.isEmpty())
        chosen[kSeed] = seed;
    return chosen;
}

void CustomGameDialog::load(const SetupFields& fields)
{
    const Setup start = *m_profile.choices.setupFrom(fields);
    m_rules->setCurrentIndex(static_cast<int>(start.rules));
    m_shapes->setCurrentIndex(std::max(0, m_shapes->findData(fields.value(field::kShapes))));
    m_width->setValue(start.size.width);
    m_height->setValue(start.size.height);
    m_fallMs->setValue(fields.value(field::kFallMs).toInt());
    m_goal->setValue(start.goal.value_or(0));
    m_randomizer->setCurrentIndex(static_cast<int>(start.randomizer));
    m_hold->setChecked(!fields.contains(field::kNoHold));
    m_seed->setText(fields.value(field::kSeed));
    followRules();
    m_level->setValue(start.level);
}

void CustomGameDialog::followRules()
{
    const RuleSet& parts = ruleSet(rules());
    for (QWidget* part : std::initializer_list<QWidget*>{m_shapes, m_width, m_height, m_fallMs})
        part->setEnabled(!parts.standardGameOnly);
    m_hold->setEnabled(parts.actions.contains(Action::Hold));
    m_level->setRange(parts.startLevels.min, parts.startLevels.max);
    check();
}

/// Says what is wrong in the form's own words; the parser's are those of the command line.
void CustomGameDialog::check()
{
    const Result<Setup> result = setup();
    if (result)
        m_problem->setText(result->isRanked() ? QString()
                                              : tr("A game with a chosen seed enters no high-score table."));
    else if (result.error().setting == field::kSeed)
        m_problem->setText(tr("⚠ The seed must be a whole number of at most 19 digits."));
    else if (result.error().setting == field::kSize)
        m_problem->setText(tr("⚠ The board is too narrow for these shapes."));
    else if (result.error().setting == field::kRandomizer)
        m_problem->setText(tr("⚠ This order of pieces is only for the tetrominoes."));
    else
        m_problem->setText(u"⚠ "_s + result.error().message());
    m_play->setEnabled(static_cast<bool>(result));
    m_save->setEnabled(result && !m_name->text().simplified().isEmpty());
    m_delete->setEnabled(!savedKey().isEmpty());
}

QString CustomGameDialog::savedKey() const
{
    for (const CustomGame& game : m_profile.choices.customGames()) {
        if (game.name == m_name->text().simplified())
            return game.key;
    }
    return {};
}

} // namespace stackwell
