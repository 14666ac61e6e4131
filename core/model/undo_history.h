#pragma once

#include "timeline.h"

#include <QObject>

#include <optional>

namespace stackwell {

class GameModel;

/// Undo and redo for a game of Practice. Both only choose where its recording is cut, so they restore the whole state,
/// have no limit, and work on a game that was saved and continued.
class UndoHistory : public QObject {
    Q_OBJECT

public:
    explicit UndoHistory(GameModel& model, QObject* parent = nullptr);

    /// Takes back the last lock, hold or edit.
    void undo();
    void redo();
    bool canUndo() const;
    bool canRedo() const { return m_undone.has_value(); }
    /// Goes back to the last position that was set up, by an edit or by the start of Practice. Returns false if there
    /// is none. Like an undo, it can be redone.
    bool returnToPosition();
    /// Takes back everything that can be.
    void returnToStart();

signals:
    void changed();

private:
    const Timeline& timeline();
    void goTo(TimelinePosition target);
    void forget();

    GameModel& m_model;
    std::optional<Timeline> m_undone; ///< The game as it was before the first undo.
    TimelinePosition m_present;
    bool m_isRewinding = false;
};

} // namespace stackwell
