#include "preferences/preference_controls.h"

#include "theme/colors.h"

#include <QCheckBox>
#include <QCoreApplication>
#include <QHBoxLayout>
#include <QLabel>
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

QLabel* explanation(const QString& text)
{
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    QPalette quiet;
    quiet.setColor(QPalette::WindowText,
                   mixed(label->palette().color(QPalette::WindowText), label->palette().color(QPalette::Window), 0.3));
    label->setPalette(quiet);
    return label;
}

} // namespace stackwell
