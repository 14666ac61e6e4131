#pragma once

#include <QDialog>

namespace stackwell {

class Preferences;

/// The idea of the game, and the keys as they are bound.
class HowToPlayDialog : public QDialog {
    Q_OBJECT

public:
    HowToPlayDialog(const Preferences& preferences, QWidget* parent = nullptr);
};

void showAbout(QWidget* parent);

} // namespace stackwell
