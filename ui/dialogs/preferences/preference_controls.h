#pragma once

#include "preference_list.h"
#include "preferences.h"

#include <QComboBox>
#include <QFormLayout>
#include <QList>
#include <QObject>
#include <QSlider>
#include <QWidget>

#include <functional>

class QCheckBox;
class QLabel;
class QLayout;
class QSpinBox;

namespace stackwell {

// Each control shows one preference, and changes it at once.

/// Calls `show` now, and whenever a preference changes for as long as `control` lives.
void followPreferences(const Preferences& preferences, QWidget* control, const std::function<void()>& show);

QCheckBox* checkBoxFor(Preferences& preferences, const SwitchPreference& preference, const QString& text);
QSpinBox* spinBoxFor(Preferences& preferences, const NumberPreference& preference, const QString& suffix = {});

QLayout* softDropControlsFor(Preferences& preferences, const SoftDropPreference& preference);

/// `texts` are in the order of the enumeration.
template<typename Choice>
QComboBox* comboBoxFor(Preferences& preferences, const Choice& preference, const QStringList& texts)
{
    auto* box = new QComboBox;
    box->setObjectName(preference.name());
    box->addItems(texts);
    followPreferences(preferences, box,
                      [=, &preferences] { box->setCurrentIndex(static_cast<int>(preferences.get(preference))); });
    QObject::connect(box, &QComboBox::activated, box, [=, &preferences](int index) {
        preferences.set(preference, static_cast<typename Choice::Value>(index));
    });
    return box;
}

/// Each choice is a text and the value that is stored. The first is shown if the stored value matches none of them.
QComboBox* comboBoxFor(Preferences& preferences, const TextPreference& preference,
                       const QList<std::pair<QString, QString>>& choices);
QSlider* sliderFor(Preferences& preferences, const NumberPreference& preference);

/// Adds a small vertical gap, to separate two groups of rows.
void addGap(QFormLayout& form);

} // namespace stackwell
