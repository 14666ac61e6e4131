#include "preferences/preferences_dialog.h"

#include "key_bindings.h"
#include "preference_list.h"
#include "preferences.h"
#include "preferences/controls_page.h"
#include "preferences/game_page.h"
#include "preferences/handling_page.h"
#include "preferences/two_players_page.h"
#include "text/language.h"
#include "theme/lettering.h"

#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QPushButton>
#include <QTabWidget>
#include <QVBoxLayout>

namespace stackwell {

PreferencesDialog::PreferencesDialog(Preferences& preferences, QWidget* parent)
    : QDialog(parent)
    , m_preferences(preferences)
    , m_pages(new QTabWidget)
{
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::RestoreDefaults | QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            &PreferencesDialog::restoreDefaults);
    buttons->button(QDialogButtonBox::RestoreDefaults)->setAutoDefault(false);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_pages);
    column->addWidget(buttons);
    keepTranslated(this, [this] { createPages(); });
    resize(sizeHint().expandedTo({ems(*this, 56), 0}));
}

void PreferencesDialog::showPage(Page page)
{
    m_pages->setCurrentIndex(static_cast<int>(page));
}

/// The language is chosen on one of these pages, so they are made anew when it changes.
void PreferencesDialog::createPages()
{
    setWindowTitle(tr("Preferences"));
    const int current = m_pages->currentIndex();
    for (int i = 0; i < m_pages->count(); ++i)
        m_pages->widget(i)->deleteLater();
    m_pages->clear();
    m_pages->addTab(new ControlsPage(m_preferences), tr("Controls"));
    m_pages->addTab(new HandlingPage(m_preferences), tr("Handling"));
    m_pages->addTab(new GamePage(m_preferences), tr("Game"));
    m_pages->addTab(new TwoPlayersPage(m_preferences), tr("Two Players"));
    m_pages->setCurrentIndex(current);
}

void PreferencesDialog::restoreDefaults()
{
    switch (static_cast<Page>(m_pages->currentIndex())) {
    case Page::Controls:
        m_preferences.setBindings(KeyBindings());
        break;
    case Page::Handling:
        m_preferences.restoreDefaults(pref::kHandlingPage);
        break;
    case Page::TwoPlayers:
        m_preferences.restoreDefaults(pref::kTwoPlayersPage);
        TwoPlayerKeys::restoreDefaults(m_preferences);
        break;
    case Page::Game:
        m_preferences.restoreDefaults(pref::kGamePage);
        break;
    }
}

} // namespace stackwell
