#pragma once

#include "navigator.h"

#include <QObject>

class QDialog;
class QWidget;

namespace stackwell {

/// Opens the dialogs, and takes what is chosen in them to the Navigator. Each pauses the activity.
class Dialogs : public QObject {
    Q_OBJECT

public:
    Dialogs(Navigator& navigator, QWidget* window);

private:
    void show(QDialog* dialog);
    void openReplay();
    void importFolder();
    void showPositions();
    void showCustomGame(const QString& name);
    void start(const Setup& setup);

    Navigator& m_navigator;
    Profile& m_profile;
    QWidget* m_window;
};

} // namespace stackwell
