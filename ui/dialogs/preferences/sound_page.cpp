#include "sound_page.h"

#include "explanation.h"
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
    addGap(*form);
    form->addRow(QString(), checkBoxFor(preferences, pref::kPlaysByEar, tr("Play &by ear")));
    form->addRow(QString(),
                 explanation(tr("A screen reader says each move, sounds come from the piece's column, and "
                                "in Zen the pieces wait for you.")));

    followPreferences(preferences, this, [=, &preferences] {
        const bool isAudible = !preferences.get(pref::kMute);
        effects->setEnabled(isAudible);
        music->setEnabled(isAudible);
        musicVolume->setEnabled(isAudible && preferences.get(pref::kMusic));
    });
}

} // namespace stackwell
