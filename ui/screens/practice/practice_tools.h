#pragma once

#include "fumen.h"
#include "hints.h"
#include "undo_history.h"

#include <QObject>

namespace stackwell {

class GameChoices;
class GameKeeper;
class GameModel;

/// What can be done in Practice, for the bar and the menu alike. Each tool also ends a pause, since opening a menu or
/// a dialog has caused one.
class PracticeTools : public QObject {
    Q_OBJECT

public:
    PracticeTools(GameModel& model, GameKeeper& keeper, const GameChoices& choices, QObject* parent = nullptr);

    UndoHistory& history() { return m_history; }
    Hints& hints() { return m_hints; }
    void toggleGravity();
    void clearBoard();
    void editPieces(QWidget* parent);

    /// Starts Practice from its first page.
    Failure openFumen(const QString& text);
    /// Empty unless this game came from a fumen.
    const Fumen& pages() const { return m_pages; }
    qsizetype pageIndex() const { return m_pageIndex; }
    void turnPage(int count);
    /// Where the engine puts the piece if it was asked; else where the page does, until a piece has been placed.
    Squares target() const;

signals:
    void pagesChanged();
    /// The screen for playing must show before the game begins.
    void aboutToStart();

private:
    void edit(const Edit& edit);
    void startPage(const Fumen& pages, qsizetype index);

    GameModel& m_model;
    GameKeeper& m_keeper;
    const GameChoices& m_choices;
    UndoHistory m_history;
    Hints m_hints;
    Fumen m_pages;
    qsizetype m_pageIndex = 0;
};

} // namespace stackwell
