#pragma once

#include "fumen.h"
#include "hints.h"

#include <QObject>

class QWidget;

namespace stackwell {

class GameFeed;
class GameModel;
class KeyBrush;
class MainMenu;
class PlayScreen;
class PracticeTools;
class ReplayPlayer;
class Stage;

/// Makes the Edit menu work: the tools of Practice, and copying from whichever game is on screen.
class EditMenu : public QObject {
    Q_OBJECT

public:
    EditMenu(const MainMenu& menu, GameModel& model, ReplayPlayer& player, const PlayScreen& play, Stage& stage);

    void openFumen(const QString& text);

private:
    const GameFeed& shown() const;
    void followState();
    void tell(Hints::News news);
    void copyMoves();
    void copyFumen(const Result<Fumen>& pages);
    void confirmCopy(const QString& text);
    void flash(const QString& text);

    const MainMenu& m_menu;
    GameModel& m_model;
    ReplayPlayer& m_player;
    PracticeTools& m_tools;
    KeyBrush& m_keyBrush;
    const QWidget& m_well;
    Stage& m_stage;
};

} // namespace stackwell
