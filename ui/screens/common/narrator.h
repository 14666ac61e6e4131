#pragma once

#include "command_set.h"
#include "game_feed.h"

#include <QObject>
#include <QTimer>

namespace stackwell {

class GameView;
class Preferences;

/// Tells a screen reader about a well: when asked by a key, and after each move if the player plays by ear.
class Narrator : public QObject {
    Q_OBJECT

public:
    Narrator(GameView& view, const Preferences& preferences);

    CommandSet commands() const;

private:
    /// In the order of how much is then said.
    enum class News : std::uint8_t { None, Lowered, Landed, Shifted, Piece };

    void note(News news);
    void noteMove(Move move);
    void tell();

    GameView& m_view;
    const GameFeed& m_game;
    const Preferences& m_preferences;
    News m_news = News::None;
    QStringList m_events; ///< What has happened since it last spoke, other than moves.
    QTimer m_rest;
};

} // namespace stackwell
