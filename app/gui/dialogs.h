#pragma once

#include "game_model.h"
#include "profile.h"
#include "recording.h"
#include "screens.h"
#include "timeline.h"

#include <QDialog>
#include <QObject>
#include <QString>
#include <QWidget>

namespace stackwell {

/// Opens the dialogs, and takes what is chosen in them to the screens. Each pauses the game.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(Screens& screens, const GameModel& model, Profile& profile, QWidget* window);

    void showPreferences();
    void showShapeEditor();
    void showHowToPlay();
    void showScores();
    void showReplays();
    void openReplay();

private:
    void show(QDialog* dialog);
    void showVersus();
    void showReview(const Timeline& timeline);
    void showCustomGame(const QString& name);
    void watch(GameId id);

    Screens& m_screens;
    const GameModel& m_model;
    Profile& m_profile;
    QWidget* m_window;
};

} // namespace stackwell
