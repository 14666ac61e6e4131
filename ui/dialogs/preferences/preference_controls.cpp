#include "preference_controls.h"

#include "lettering.h"

#include <QCheckBox>
#include <QColor>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
#include <QSizePolicy>
#include <QSpacerItem>
#include <QSpinBox>

namespace stackwell {

void followPreferences(const Preferences& preferences, QWidget* control, const std::function<void()>& show)
{
    show();
    QObject::connect(&preferences, &Preferences::changed, control, show);
}

QCheckBox* checkBoxFor(Preferences& preferences, const SwitchPreference& preference, const QString& text)
{
    auto* box = new QCheckBox(text);
    box->setObjectName(preference.name());
    followPreferences(preferences, box, [=, &preferences] { box->setChecked(preferences.get(preference)); });
    QObject::connect(box, &QCheckBox::toggled, box,
                     [=, &preferences](bool isOn) { preferences.set(preference, isOn); });
    return box;
}

QSpinBox* spinBoxFor(Preferences& preferences, const NumberPreference& preference, const QString& suffix)
{
    auto* box = new QSpinBox;
    box->setObjectName(preference.name());
    box->setRange(preference.range.min, preference.range.max);
    box->setSuffix(suffix);
    followPreferences(preferences, box, [=, &preferences] {
        // Setting even the same value would rewrite what is being typed.
        if (const int value = preferences.get(preference); value != box->value())
            box->setValue(value);
    });
    QObject::connect(box, &QSpinBox::valueChanged, box,
                     [=, &preferences](int value) { preferences.set(preference, value); });
    return box;
}

QLayout* softDropControlsFor(Preferences& preferences, const SoftDropPreference& preference)
{
    auto* factor = new QSpinBox;
    factor->setAccessibleName(QCoreApplication::translate("SoftDrop", "Soft drop factor"));
    factor->setRange(kSoftDropFactorRange.min, kSoftDropFactorRange.max);
    factor->setValue(static_cast<int>(preference.fallback));
    factor->setSuffix(u" ×"_s);
    auto* instant = new QCheckBox(QCoreApplication::translate("SoftDrop", "Instant"));
    followPreferences(preferences, factor, [=, &preferences] {
        const SoftDropFactor present = preferences.get(preference);
        const QSignalBlocker quietFactor(factor);
        instant->setChecked(present == SoftDropFactor::Instant);
        factor->setEnabled(!instant->isChecked());
        if (factor->isEnabled() && factor->value() != static_cast<int>(present))
            factor->setValue(static_cast<int>(present));
    });
    const auto store = [=, &preferences] {
        preferences.set(preference, instant->isChecked() ? SoftDropFactor::Instant : SoftDropFactor{factor->value()});
    };
    QObject::connect(factor, &QSpinBox::valueChanged, factor, store);
    QObject::connect(instant, &QCheckBox::clicked, factor, store);

    auto* row = new QHBoxLayout;
    row->addWidget(factor);
    row->addWidget(instant);
    return row;
}

QComboBox* comboBoxFor(Preferences& preferences, const TextPreference& preference,
                       const QList<std::pair<QString, QString>>& choices)
{
    auto* box = new QComboBox;
    box->setObjectName(preference.name());
    for (const auto& [text, value] : choices)
        box->addItem(text, value);
    followPreferences(preferences, box, [=, &preferences] {
        box->setCurrentIndex(
            std::max(0, box->findData(preferences.get(preference), Qt::UserRole, Qt::MatchFixedString)));
    });
    QObject::connect(box, &QComboBox::activated, box,
                     [=, &preferences] { preferences.set(preference, box->currentData().toString()); });
    return box;
}

QSlider* sliderFor(Preferences& preferences, const NumberPreference& preference)
{
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setObjectName(preference.name());
    slider->setRange(preference.range.min, preference.range.max);
    slider->setSingleStep(5);
    slider->setMinimumWidth(ems(*slider, 22));
    followPreferences(preferences, slider, [=, &preferences] { slider->setValue(preferences.get(preference)); });
    QObject::connect(slider, &QSlider::valueChanged, slider,
                     [=, &preferences](int value) { preferences.set(preference, value); });
    return slider;
}

void addGap(QFormLayout& form)
{
    form.addItem(new QSpacerItem(0, qRound(0.8 * systemEm()), QSizePolicy::Minimum, QSizePolicy::Fixed));
}

} // namespace stackwell
