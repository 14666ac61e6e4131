#include "sound_page.h"

#include "preference_controls.h"
#include "preference_list.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QSlider>
#include <QString>

namespace stackwell {

SoundPage::SoundPage(Preferences& preferences, QWidget* parent)
    : QWidget(parent)
{
    QSlider* effects = sliderFor(preferences, pref::kEffectsVolume);
    QCheckBox* music = checkBoxFor(preferences, pref::kMusic, tr("&Play music during a game"));
    QSlider* musicVolume = sliderFor(preferences, pref::kMusicVolume);

    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::FieldsStayAtSizeHint);
    form->addRow(QString(), checkBoxFor(preferences, pref::kMute, tr("&Mute all sound")));
    addGap(*form);
    form->addRow(tr("&Effects volume:"), effects);
    addGap(*form);
    form->addRow(QString(), music);
    form->addRow(tr("Music &volume:"), musicVolume);

    followPreferences(preferences, this, [=, &preferences] {
        const bool isAudible = !preferences.get(pref::kMute);
        effects->setEnabled(isAudible);
        music->setEnabled(isAudible);
        musicVolume->setEnabled(isAudible && preferences.get(pref::kMusic));
    });
}

} // namespace stackwell
