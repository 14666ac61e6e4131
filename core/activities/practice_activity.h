#pragma once

#include "fault_take_back.h"
#include "fumen.h"
#include "game_activity.h"
#include "hints.h"
#include "undo_history.h"

#include <QString>

#include <memory>

namespace stackwell {

/// A game that can be edited, undone and asked for hints, and that counts for nothing.
class PracticeActivity : public GameActivity {
    Q_OBJECT

public:
    static std::unique_ptr<PracticeActivity> fromSetup(const ActivityContext& context, Setup setup);
    /// Plays on from the end of a recording that has been taken over.
    static std::unique_ptr<PracticeActivity> fromPosition(const ActivityContext& context, Recording position);
    /// Continues a save that has been claimed.
    static std::unique_ptr<PracticeActivity> fromSave(const ActivityContext& context, Recording saved);
    /// Starts from the first page of the fumen in that text.
    static Result<std::unique_ptr<Activity>> fromFumen(const ActivityContext& context, const QString& text);

    UndoHistory& history() { return m_history; }
    Hints& hints() { return m_hints; }
    const FaultTakeBack& takeBack() const { return m_takeBack; }

    /// Also ends a pause, which the menu or dialog that asked for the edit has caused.
    void edit(const Edit& edit);
    void toggleGravity();
    /// Goes back to the position that was set up, or else to the start, and deals other pieces.
    void dealNewBag();

    /// Empty unless the position came from a fumen.
    const Fumen& pages() const { return m_pages; }
    qsizetype pageIndex() const { return m_pageIndex; }
    /// Practice from the page that many further on, or null if there is none.
    std::unique_ptr<Activity> turnPage(int count) const;
    /// The cells to outline: where the engine puts the piece if it was asked, or else where the fumen's page does.
    Squares target() const;

    std::unique_ptr<Activity> newGame() const override;
    std::unique_ptr<Activity> restart() override;

private:
    PracticeActivity(const ActivityContext& context, Origin origin, Recording recording);
    static std::unique_ptr<Activity> fromPage(const ActivityContext& context, const Fumen& pages, qsizetype index);

    bool isWorthKeeping() const override;
    bool isDroppedFor(const Activity* next) const override;
    Placing enterResult() override;

    UndoHistory m_history;
    Hints m_hints;
    FaultTakeBack m_takeBack;
    Fumen m_pages;
    qsizetype m_pageIndex = 0;
};

} // namespace stackwell
