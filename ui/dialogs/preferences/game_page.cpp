#include "game_page.h"

#include "colors.h"
#include "explanation.h"
#include "figure_table.h"
#include "language.h"
#include "player_name.h"
#include "preference_controls.h"
#include "preference_list.h"
#include "preferences.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QList>
#include <QSizePolicy>
#include <QSpacerItem>
#include <QSpinBox>

namespace stackwell {

GamePage::GamePage(Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_preferences(preferences)
{
    auto* form = new QFormLayout(this);
    form->setFieldGrowthPolicy(QFormLayout::ExpandingFieldsGrow);

    form->addRow(tr("Player &name:"), createName());
    form->addRow(tr("&Language:"), createLanguage());
    addGap(*form);
    form->addRow(tr("Show:"), checkBoxFor(preferences, pref::kGhost, tr("G&host, where the piece will land")));
    form->addRow(QString(), checkBoxFor(preferences, pref::kGrid, tr("Gr&id")));
    form->addRow(QString(), checkBoxFor(preferences, pref::kKeyHints, tr("&Keys beside the well")));
    form->addRow(QString(), checkBoxFor(preferences, pref::kAllFigures, tr("&All figures while playing")));
    form->addRow(tr("&Finesse faults:"),
                 comboBoxFor(preferences, pref::kFinesse, {tr("In Sprint and Practice"), tr("Always"), tr("Never")}));
    form->addRow(QString(), explanation(FigureTable::helpOf(Statistic::FinesseFaults)));
    form->addRow(tr("Ne&xt pieces:"), spinBoxFor(preferences, pref::kPreviews));
    addGap(*form);
    form->addRow(tr("Count &down:"),
                 comboBoxFor(preferences, pref::kStartCountdown,
                             {tr("Before no game"), tr("Before games against the clock"), tr("Before every game")}));
    form->addRow(QString(), checkBoxFor(preferences, pref::kPauseCountdown, tr("After a &pause")));
    addGap(*form);
    // The mark keeps the plus after the letters in a language that runs from the right.
    form->addRow(tr("&Wall kicks:"), comboBoxFor(preferences, pref::kKicks, {u"SRS"_s, u"SRS+\u200e"_s}));
    QLabel* kicks = explanation(tr("How a turning piece slips past what is in its way. SRS+ treats the long piece "
                                   "alike on both sides. A change counts from the next game."));
    kicks->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);

    kicks->setAlignment(Qt::AlignTop);
    form->addRow(QString(), kicks);
}

QWidget* GamePage::createName()
{
    auto* edit = new QLineEdit;
    edit->setPlaceholderText(playerNameOrDefault({}));
    followPreferences(m_preferences, edit, [this, edit] {
        if (const QString name = m_preferences.get(pref::kPlayerName); name != edit->text().trimmed())
            edit->setText(name);
    });
    connect(edit, &QLineEdit::textEdited, this, [this, edit](const QString& typed) {
        if (const QString limited = limitedPlayerName(typed); limited != typed)
            edit->setText(limited);
        m_preferences.set(pref::kPlayerName, edit->text().trimmed());
    });
    return edit;
}

QWidget* GamePage::createLanguage()
{
    QList<std::pair<QString, QString>> choices{{tr("As the system"), {}}};
    for (const QString& code : Language::available())
        choices.append({Language::nativeName(code), code});
    return comboBoxFor(m_preferences, pref::kLanguage, choices);
}

} // namespace stackwell
