#pragma once

#include "command.h"

#include <QWidget>

#include <functional>

class QBoxLayout;

namespace stackwell {

class BoardBrush;
class Caption;
class GameButton;
class PracticeActivity;

/// The tools under the well in Practice, and a fumen's pages. Its buttons never take the keyboard from the game.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    PracticeBar(PracticeActivity& practice, BoardBrush& brush, QWidget* parent = nullptr);

signals:
    void commandChosen(stackwell::Command command);

private:
    GameButton* addButton(QBoxLayout* row, const std::function<void()>& action);
    GameButton* addButton(QBoxLayout* row, Command command);
    void refresh();
    void refreshPages();

    PracticeActivity& m_practice;
    BoardBrush& m_brush;
    QWidget* m_pageRow;
    Caption* m_page;
    Caption* m_comment;
    GameButton* m_previous = nullptr;
    GameButton* m_next = nullptr;
    GameButton* m_undo = nullptr;
    GameButton* m_redo = nullptr;
    GameButton* m_gravity = nullptr;
    GameButton* m_color = nullptr;
};

} // namespace stackwell
