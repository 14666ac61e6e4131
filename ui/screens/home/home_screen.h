#pragma once

#include "block_art.h"
#include "game_card.h"
#include "home_activity.h"
#include "mode_table.h"
#include "profile.h"
#include "screen.h"

#include <functional>
#include <optional>

class QEvent;
class QKeyEvent;
class QLayout;
class QPaintEvent;
class QResizeEvent;
class QShowEvent;

namespace stackwell {

class CardList;
class GameButton;

class OptionsBar;

/// Where a game is chosen: the saved games, then the modes, with the options of the selected one below.
class HomeScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = HomeActivity;

    HomeScreen(HomeActivity& home, Navigator& navigator);

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What a card does, and what the buttons at the foot say while it is selected.
    struct Entry {
        QString key; ///< Identifies the card, so that it can be selected again after a refresh.
        QString startText;
        std::function<void()> start;
        std::optional<ModeId> options{};
        QString otherText{};
        std::function<void()> other{}; ///< What the second button does, if there is one.
        bool startsGame = false;
    };

    /// Reads the saved games, custom games and scores again.
    void refresh();
    void selectUsualCard(const QList<SavedEntry>& saved);
    void spaceOut();
    QLayout* createHeader();
    void addCard(const Entry& entry, BlockArt art, const CardText& text);
    void addSavedGames(const QList<SavedEntry>& saved);
    void addModes(const QString& heading, ModeGroup group);
    void addLearning();
    void addOwnGames();
    CardText textOf(ModeId id) const;
    QString bestOf(const Setup& setup) const;
    std::function<void()> actionFor(Command command) const;
    void start(const Entry& entry);
    void play(const Setup& setup);
    void discard(const RecordingSummary& game);
    void select(const QString& key);
    Entry selectedEntry() const;
    void followSelection();

    HomeActivity& m_home;
    Profile& m_profile;
    BlockArt m_wordmark;
    QWidget* m_wordmarkPlace;
    CardList* m_list;
    OptionsBar* m_options;
    GameButton* m_other;
    GameButton* m_start;
    GameButton* m_help = nullptr;
    QList<Entry> m_entries;
    bool m_showsAllSaves = false;
};

} // namespace stackwell
