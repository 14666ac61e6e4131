#include "handling_page.h"

#include "bundled_shapes.h"
#include "explanation.h"
#include "lettering.h"
#include "preference_controls.h"
#include "preference_list.h"
#include "preferences.h"
#include "trial_well.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QLabel>
#include <QLayout>
#include <QSignalBlocker>
#include <QSpinBox>

#include <algorithm>
#include <array>

namespace stackwell {

namespace {

struct HandlingPreset {
    int dasMs;
    int arrMs;
    SoftDropFactor softDrop;

    bool operator==(const HandlingPreset&) const = default;
};

constexpr std::array<HandlingPreset, 4> kHandlingPresets{{
    {250, 67, SoftDropFactor{12}},
    {pref::kDas.fallback, pref::kArr.fallback, pref::kSoftDrop.fallback},
    {133, 17, SoftDropFactor{40}},
    {100, 0, SoftDropFactor::Instant},
}};
constexpr BoardSize kTrialBoard{10, 14};

} // namespace

HandlingPage::HandlingPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_preferences(preferences)
{
    auto* form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(tr("&Preset:"), createPresets());
    const auto addTime = [&](const QString& label, const NumberPreference& preference, const QString& meaning) {
        form->addRow(label, spinBoxFor(preferences, preference, tr(" ms")));
        form->addRow(explanation(meaning));
    };
    addTime(tr("Repeat &delay (DAS):"), pref::kDas,
            tr("How long you hold left or right before the piece starts to slide."));
    addTime(tr("Repeat &interval (ARR):"), pref::kArr,
            tr("The time for each step of that slide. At 0 it goes straight to the wall."));
    form->addRow(tr("Soft drop:"), softDropControlsFor(preferences, pref::kSoftDrop));
    form->addRow(explanation(tr("How many times faster than gravity the piece sinks.")));
    addTime(tr("Slide p&ause (DCD):"), pref::kDcd, tr("How long a slide waits when a new piece appears."));
    addTime(tr("Drop &guard:"), pref::kDropGuard,
            tr("Hard drop is ignored for this long after a piece has locked by itself."));
    form->addRow(checkBoxFor(preferences, pref::kInitialRotation,
                             tr("&Turn at once if the key is down as a countdown ends (IRS)")));
    form->addRow(
        checkBoxFor(preferences, pref::kInitialHold, tr("H&old at once if the key is down as a countdown ends (IHS)")));
    form->addRow(explanation(tr("These settings do not apply to Retro and Arcade.")));

    Setup trial = defaultSetup(ModeId::Zen, tetrominoes());
    trial.size = kTrialBoard;
    auto* well = new TrialWell(trial, TrialWell::Panels::None, preferences);
    well->setFixedSize(ems(*this, 17), ems(*this, 26));

    auto* row = new QHBoxLayout(this);
    row->addLayout(form, 1);
    row->addWidget(well, 0, Qt::AlignTop);
}

QWidget* HandlingPage::createPresets()
{
    auto* box = new QComboBox;
    box->addItems({tr("Relaxed"), tr("Standard"), tr("Quick"), tr("Competitive")});
    box->setPlaceholderText(tr("Your own"));
    followPreferences(m_preferences, box, [this, box] {
        const HandlingPreset present{m_preferences.get(pref::kDas), m_preferences.get(pref::kArr),
                                     m_preferences.get(pref::kSoftDrop)};
        const auto preset = std::ranges::find(kHandlingPresets, present);
        box->setCurrentIndex(preset == kHandlingPresets.end() ? -1
                                                              : static_cast<int>(preset - kHandlingPresets.begin()));
    });
    connect(box, &QComboBox::activated, this, [this](int index) {
        const HandlingPreset& preset = kHandlingPresets[index];
        m_preferences.set(pref::kDas, preset.dasMs);
        m_preferences.set(pref::kArr, preset.arrMs);
        m_preferences.set(pref::kSoftDrop, preset.softDrop);
    });
    return box;
}

} // namespace stackwell
