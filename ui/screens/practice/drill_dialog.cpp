#include "drill_dialog.h"

#include "bundled_shapes.h"
#include "explanation.h"
#include "goal_texts.h"
#include "input_guards.h"
#include "profile.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QGuiApplication>
#include <QLabel>
#include <QLineEdit>
#include <QMap>
#include <QPushButton>
#include <QSpinBox>

namespace stackwell {

namespace {

constexpr int kMaxDrillNameCharacters = 60;
constexpr Range kDrillCountRange{1, 999};
constexpr int kUsualDrillPieces = 10;

/// What is worth a try within the usual pieces.
int usualCountOf(Deed deed)
{
    return QMap<Deed, int>{{Deed::Pieces, kUsualDrillPieces},
                           {Deed::Combo, 8},
                           {Deed::GarbageRows, 4},
                           {Deed::Attack, 4},
                           {Deed::BackToBack, 2}}
        .value(deed, 1);
}

QSpinBox* drillSpinBox(Range range, int value)
{
    auto* box = new QSpinBox;
    box->setRange(range.min, range.max);
    box->setValue(value);
    return box;
}

} // namespace

DrillDialog::DrillDialog(Game game, Profile& profile, QWidget* parent)
    : QDialog(parent)
    , m_game(std::move(game))
    , m_profile(profile)
    , m_start(new QComboBox)
    , m_keepsQueue(new QCheckBox(tr("The same &pieces each time")))
    , m_cheese(drillSpinBox(kCheeseRange, m_game.setup().drillGarbage.cheeseRows))
    , m_timed(drillSpinBox(kGarbagePerMinuteRange, m_game.setup().drillGarbage.rowsPerMinute))
    , m_backfire(drillSpinBox(kBackfireRangePercent, m_game.setup().drillGarbage.backfirePercent))
    , m_deed(new QComboBox)
    , m_count(drillSpinBox(kDrillCountRange, 1))
    , m_pieces(drillSpinBox(kDrillCountRange, kUsualDrillPieces))
    , m_takesBack(new QCheckBox(tr("Take back a piece that took too many p&resses")))
    , m_name(new QLineEdit(tr("My drill")))
    , m_note(explanation({}))
{
    setWindowTitle(tr("Drill"));
    m_start->addItems({tr("As it is now"), tr("Empty"), tr("Four wide, for combos")});
    m_takesBack->setChecked(profile.preferences.get(pref::kTakeBackFaults));
    m_note->setTextFormat(Qt::PlainText);
    limitCharacters(*m_name, kMaxDrillNameCharacters);

    auto* form = new QFormLayout(this);
    form->addRow(tr("&Board:"), m_start);
    form->addRow(QString(), m_keepsQueue);
    addGarbageRows(*form);
    form->addRow(QString(), m_takesBack);
    addGoalRows(*form);
    form->addRow(m_note);
    addButtons(*form);

    for (const QComboBox* box : {m_start, m_deed})
        connect(box, &QComboBox::currentIndexChanged, this, &DrillDialog::followChoices);
    connect(m_deed, &QComboBox::currentIndexChanged, this,
            [this](int index) { m_count->setValue(index > 0 ? usualCountOf(kDeeds.at(index - 1)) : 1); });
    connect(this, &QDialog::accepted, this,
            [this] { m_profile.preferences.set(pref::kTakeBackFaults, m_takesBack->isChecked()); });
    followChoices();
}

Lesson DrillDialog::drill() const
{
    return {u"drill"_s, m_name->text(), {}, {}, {drillSetup(m_game, choices())}};
}

void DrillDialog::addGarbageRows(QFormLayout& form)
{
    for (QSpinBox* box : {m_cheese, m_timed, m_backfire})
        box->setSpecialValueText(tr("Off"));
    m_timed->setSingleStep(5);
    m_backfire->setSingleStep(25);
    m_cheese->setToolTip(tr("This many rows of garbage stay under your stack, each with its gap somewhere else."));
    m_backfire->setToolTip(tr("This much of your own attack comes back to you."));
    form.addRow(tr("&Cheese, in rows:"), m_cheese);
    form.addRow(tr("&Timed garbage, rows a minute:"), m_timed);
    form.addRow(tr("Back&fire, in percent:"), m_backfire);
}

void DrillDialog::addGoalRows(QFormLayout& form)
{
    m_deed->addItem(tr("None", "goal"));
    for (const Deed deed : kDeeds)
        m_deed->addItem(GoalTexts::of(deed));
    form.addRow(tr("&Goal:"), m_deed);
    form.addRow(tr("How &many:"), m_count);
    form.addRow(tr("Piece &limit:"), m_pieces);
    form.addRow(tr("&Name:"), m_name);
}

void DrillDialog::addButtons(QFormLayout& form)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    // Only a button that is in the dialog already can become its default.
    form.addRow(buttons);
    buttons->addButton(tr("Start"), QDialogButtonBox::AcceptRole)->setDefault(true);
    m_packButtons = {buttons->addButton(tr("&Save to Lessons"), QDialogButtonBox::ActionRole),
                     buttons->addButton(tr("Copy as Te&xt"), QDialogButtonBox::ActionRole)};
    connect(m_packButtons.first(), &QPushButton::clicked, this, &DrillDialog::save);
    connect(m_packButtons.last(), &QPushButton::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(packText());
        m_note->setText(tr("Copied. Whoever pastes the text into Stackwell can play it."));
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DrillChoices DrillDialog::choices() const
{
    DrillChoices chosen{static_cast<DrillChoices::Start>(m_start->currentIndex()),
                        m_keepsQueue->isChecked(),
                        {0, m_cheese->value(), m_timed->value(), m_backfire->value()}};
    if (m_deed->currentIndex() > 0)
        chosen.goal.emplace(Goal{.pieceLimit = m_pieces->value()}).needs[kDeeds.at(m_deed->currentIndex() - 1)] =
            m_count->value();
    return chosen;
}

void DrillDialog::followChoices()
{
    const Setup setup = drill().exercise.setup;
    const bool hasGoal = setup.exerciseGoal.has_value();
    const bool fitsPack =
        setup.rules == RuleSetId::Modern && setup.size == BoardSize() && setup.shapes == tetrominoes();
    m_keepsQueue->setEnabled(choices().start != DrillChoices::Start::FourWide);
    m_takesBack->setEnabled(!hasGoal);
    for (QWidget* widget : QWidgetList{m_count, m_pieces, m_name})
        widget->setEnabled(hasGoal);
    for (QPushButton* button : std::as_const(m_packButtons))
        button->setEnabled(hasGoal && fitsPack);
    m_note->setText(hasGoal ? tr("The board is reset after each try, and your successes are counted.")
                            : tr("Without a goal this is Practice, with undo and hints."));
    if (hasGoal && !fitsPack)
        m_note->setText(m_note->text() + u' ' + tr("Only a drill on the standard board can be saved."));
}

QString DrillDialog::packText() const
{
    return formatPack({m_name->text(), {}, {drill()}});
}

void DrillDialog::save()
{
    const Result<TextLibrary<Pack>::Entry> kept = m_profile.packs.add(packText());
    m_note->setText(kept ? tr("Saved. It is under Learn, Lessons.")
                         : tr("⚠ It cannot be saved: %1.").arg(kept.error().cause));
}

} // namespace stackwell
