#include "preferences_dialog.h"

#include "accessibility.h"
#include "controls_page.h"
#include "game_page.h"
#include "handling_page.h"
#include "input_guards.h"
#include "key_bindings.h"
#include "language.h"
#include "lettering.h"
#include "look_page.h"
#include "messages.h"
#include "pad_bindings.h"
#include "preference_list.h"
#include "sound_page.h"
#include "two_players_page.h"

#include <QDialogButtonBox>
#include <QFrame>
#include <QKeyEvent>
#include <QPushButton>
#include <QScrollArea>
#include <QSize>
#include <QString>
#include <QTabWidget>
#include <QVBoxLayout>
#include <Qt>

namespace stackwell {

namespace {

/// Asks for all the room that its page wants, and scrolls only on a screen that lacks it.
class PageScroller : public QScrollArea {
public:
    explicit PageScroller(QWidget* page)
    {
        setWidget(page);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        page->setAutoFillBackground(false);
        viewport()->setAutoFillBackground(false);
    }

    QSize sizeHint() const override { return widget()->sizeHint(); }
};

} // namespace

PreferencesDialog::PreferencesDialog(Profile& profile, QWidget* parent)
    : QDialog(parent)
    , m_preferences(profile.preferences)
    , m_styles(profile.styles)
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
    resize(sizeHint().expandedTo({ems(*this, 62), 0}));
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
    const QString focused = focusWidget() != nullptr ? focusWidget()->objectName() : QString();
    for (int i = 0; i < m_pages->count(); ++i)
        m_pages->widget(i)->deleteLater();
    m_pages->clear();
    const auto add = [this](QWidget* page, const QString& title) { m_pages->addTab(new PageScroller(page), title); };
    add(new ControlsPage(m_preferences), tr("Controls"));
    add(new HandlingPage(m_preferences), tr("Handling"));
    add(new GamePage(m_preferences), tr("Game"));
    add(new LookPage(m_preferences, m_styles), tr("Appearance"));
    add(new SoundPage(m_preferences), tr("Sound"));
    add(new TwoPlayersPage(m_preferences), tr("Two Players"));
    m_pages->tabBar()->setAccessibleName(windowTitle());
    m_pages->setCurrentIndex(current);
    orderTabsByLayout(*this);
    ignoreWheelWithoutFocus(*m_pages);
    if (auto* successor = focused.isEmpty() ? nullptr : m_pages->currentWidget()->findChild<QWidget*>(focused))
        successor->setFocus();
}

void PreferencesDialog::restoreDefaults()
{
    const QString page = m_pages->tabText(m_pages->currentIndex());
    if (!confirm(this, tr("Reset everything on the page “%1”?").arg(page), tr("Reset")))
        return;
    switch (static_cast<Page>(m_pages->currentIndex())) {
    case Page::Controls:
        m_preferences.setBindings(KeyBindings());
        m_preferences.setBindings(PadBindings());
        m_preferences.restoreDefaults(pref::kControlsPage);
        break;
    case Page::Look:
        m_preferences.restoreDefaults(pref::kLookPage);
        break;
    case Page::Sound:
        m_preferences.restoreDefaults(pref::kSoundPage);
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
