#pragma once

#include "clock.h"
#include "game_feed.h"
#include "network.h"
#include "profile.h"
#include "result.h"
#include "table_id.h"

#include <QDateTime>
#include <QList>
#include <QObject>

#include <optional>

namespace stackwell {

/// What the activities of the window work with.
struct ActivityContext {
    Profile& profile;
    Clock clock = readSystemClock;
    Network::Reach networkReach = Network::Reach::ThisComputer;

    QDate today() const { return QDateTime::fromMSecsSinceEpoch(wholeMilliseconds(clock().wall)).date(); }
};

/// One thing that a player does, from start to finish. It owns its games, and knows when they are saved, what their
/// result is and what leaving would lose. It has no widgets, so tests and the command line run it as the window does.
///
/// Its constructor must not start or store anything, because the player may yet choose to stay in the activity before
/// it. That is for begin().
class Activity : public QObject {
    Q_OBJECT

public:
    virtual void begin() {}
    /// Plays on, after a countdown, with a saved game that begin() has brought back paused.
    virtual void playOn() {}
    /// Something has come in front of it, such as a menu or a dialog.
    virtual void pause() {}
    /// Another program's window has become the active one.
    virtual void loseFocus() { pause(); }

    /// Pauses, and returns when all that can be saved is on the disk. It can be resumed afterwards.
    /// If leaving for `next` would lose something, the error says what, in a sentence for the player.
    virtual Failure save(const Activity* /*next*/) { return std::nullopt; }
    /// On the button with which the player leaves all the same.
    virtual QString wordsForLeaving() const { return tr("Leave Without Saving"); }
    /// Stops for good, after save(). Here and above, `next` is null when the program ends.
    virtual void leave(const Activity* /*next*/) {}

    /// The games that the player should hear. The music follows the first.
    virtual QList<const GameFeed*> audibleGames() const { return {}; }
    /// The high-score table of the game that is being played.
    virtual std::optional<TableId> scoreTable() const { return std::nullopt; }

signals:
    /// The player has beaten their best result.
    void recordSet();
};

} // namespace stackwell
