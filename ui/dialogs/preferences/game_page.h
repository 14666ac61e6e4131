#pragma once

#include <QWidget>

namespace stackwell {

class Preferences;

/// The preferences page for the player's name, the language, and what a game shows.
class GamePage : public QWidget {
    Q_OBJECT

public:
    explicit GamePage(Preferences& preferences, QWidget* parent = nullptr);

private:
    QWidget* createName();
    QWidget* createLanguage();

    Preferences& m_preferences;
};

} // namespace stackwell
