#pragma once

#include "block_art.h"
#include "home_cards.h"
#include "screen.h"

class QLayout;

namespace stackwell {

class Caption;
class CardList;
class GameButton;
class OptionsBar;
class Plate;

/// Where a game is chosen: one large thing to do and four doors, each of which leads to a page of cards.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = HomeActivity;

    HomeScreen(HomeActivity& home, Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QLayout* createHeader();
    QWidget* createFoot();
    void turnTo(HomePage page);
    /// Reads the saved games, custom games and scores again.
    void refresh();
    void spaceOut();
    void select(const QString& key);
    HomeCard selectedCard() const;
    void followSelection();

    HomeActivity& m_home;
    HomeCards m_source;
    HomePage m_page = HomePage::Front;
    QList<HomeCard> m_cards;
    QWidget* m_wordmark = nullptr;
    Caption* m_title = nullptr;
    GameButton* m_back = nullptr;
    GameButton* m_saves = nullptr;
    GameButton* m_lastLink = nullptr;
    CardList* m_list;
    OptionsBar* m_options;
    GameButton* m_other;
    GameButton* m_start;
    QWidget* m_foot;
};

} // namespace stackwell
