#pragma once

#include "block_art.h"
#include "game_card.h"
#include "profile.h"

#include <QWidget>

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
class GameKeeper;
class OptionsBar;

/// Where a game is chosen: the saved games, then the modes, with the options of the selected one below.
class HomeScreen : public QWidget {
    Q_OBJECT

public:
    HomeScreen(GameKeeper& keeper, Profile& profile, QWidget* parent = nullptr);

    /// Reads the saved games, custom games and scores again.
    void refresh();

signals:
    void gameChosen(const stackwell::Setup& setup);
    void savedGameChosen(stackwell::GameId id);
    void customGameChosen(const QString& name);
    void shapeEditorChosen();
    void versusChosen();
    void trainerChosen();
    void replaysChosen();
    void scoresChosen();
    void preferencesChosen();
    void howToPlayChosen();

protected:
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What lies behind a card.
    struct Entry {
        QString key; ///< Finds it again after a refresh.
        QString startText;
        std::function<void()> start;
        std::optional<ModeId> options{};
        QString otherText{};
        std::function<void()> other{};
    };

    void spaceOut();
    QLayout* createHeader();
    void addCard(const Entry& entry, BlockArt art, const CardText& text);
    void addSavedGames();
    void addModes(const QString& heading, std::initializer_list<ModeId> ids);
    void addLearning();
    void addOwnGames();
    CardText textOf(ModeId id) const;
    QString bestOf(const Setup& setup) const;
    void discard(const RecordingSummary& game);
    void select(const QString& key);
    Entry selectedEntry() const;
    void followSelection();

    GameKeeper& m_keeper;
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
