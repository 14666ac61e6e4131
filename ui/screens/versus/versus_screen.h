#pragma once

#include "physical_key.h"
#include "screen.h"
#include "side.h"
#include "versus_activity.h"

#include <QMap>
#include <QTimer>

#include <optional>

class QFocusEvent;
class QKeyEvent;

namespace stackwell {

class MatchView;
class PlayerInput;
class RoundOverlay;
class StrayKeyFilter;

/// A match: its wells, and a card in a pause and between rounds.
class VersusScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = VersusActivity;

    VersusScreen(VersusActivity& versus, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    void answerCommands();
    void startNewMatch();
    void giveOutKeys();
    /// Nothing for a person who plays alone, and so has the usual keys.
    std::optional<KeyBindings> ownKeysOf(WellIndex well) const;
    std::optional<Command> commandOf(const PhysicalKey& key) const;

    void followPhase();
    void showPause();
    void showResult();
    void showForfeit();
    void showNames();
    void followManyWells();
    bool isDuel() const { return m_versus.match().wells().size() == kSides.size(); }
    QList<int> wins() const;
    QString nameOf(WellIndex well) const;
    /// Says "you" to a person who plays alone.
    QString verdictOn(std::optional<WellIndex> winner) const;
    QString standing() const;
    Timeline roundTimeline() const { return Timeline(m_versus.roundRecording().unpacked()); }

    VersusActivity& m_versus;
    MatchView* m_view = nullptr;
    QMap<WellIndex, PlayerInput*> m_inputs; ///< For the wells that people play.
    RoundOverlay* m_overlay = nullptr;
    StrayKeyFilter* m_strayKeys = nullptr;
    QTimer m_resultDelay;
};

} // namespace stackwell
