#pragma once

#include "browsing_activities.h"
#include "page_screen.h"
#include "preference_list.h"

#include <QStandardItemModel>

class QStackedLayout;

namespace stackwell {

class Chooser;

/// Whom to play against, and for how many rounds. Each choice is remembered at once.
class MatchSetupScreen : public PageScreen {
    Q_OBJECT

public:
    using ShownActivity = MatchSetupActivity;

    MatchSetupScreen(MatchSetupActivity& activity, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* createNetworkRow();
    QWidget* createLevels();
    void fillLevels(QStandardItemModel& rows) const;
    QWidget* createExternal();
    QWidget* createTwoPlayers();
    Chooser* createChooser(const NumberPreference& preference, QList<int> values);
    void followChoices();
    void nameRules();

    Preferences& m_preferences;
    QStackedLayout* m_pages;
    GameButton* m_rules; ///< Checked while the page of rules shows.
    GameButton* m_play;
    bool m_showsRules = false;
};

} // namespace stackwell
