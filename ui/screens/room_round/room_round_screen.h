#pragma once

#include "room_round_activity.h"
#include "screen.h"

#include <QTimer>

namespace stackwell {

class EffectLayer;
class GameButton;
class MatchView;
class RoundOverlay;
class StrayKeyFilter;

/// A round in a room: its wells, a menu that pauses nothing, and a card with the result.
class RoomRoundScreen : public Screen {
    Q_OBJECT

public:
    using ShownActivity = RoomRoundActivity;

    RoomRoundScreen(RoomRoundActivity& round, Navigator& navigator);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    bool focusNextPrevChild(bool next) override;

private:
    enum class Card : std::uint8_t { None, Menu, Result };

    void takeInput();
    bool isIn() const;
    void refresh();
    void labelWells();
    void followEnd();
    void showChat(const Message& line);
    void toggleMenu();
    /// Puts away the card.
    void lookAtWells();
    void showResult();
    QString verdict() const;
    QString resultNote() const;
    QStringList whatComesNext() const;
    QString mainChoice() const;
    void takeMainChoice();
    /// Whether the player has a seat in what comes next.
    bool canGetReady() const;

    RoomRoundActivity& m_round;
    MatchView* m_view = nullptr;
    GameButton* m_menuButton = nullptr;
    RoundOverlay* m_overlay = nullptr;
    EffectLayer* m_effects = nullptr;
    StrayKeyFilter* m_strayKeys = nullptr;
    Card m_card = Card::None;
    QString m_shownVerdict;
    bool m_hasToldOfKnock = false;
    QTimer m_resultDelay;
};

} // namespace stackwell
