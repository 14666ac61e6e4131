#pragma once

#include <QWidget>

#include <functional>

class QBoxLayout;

namespace stackwell {

class BoardBrush;
class Caption;
class GameButton;
class GameModel;
class PracticeTools;

/// The tools under the well in Practice, and a fumen's pages. Its buttons never take the keyboard from the game.
class PracticeBar : public QWidget {
    Q_OBJECT

public:
    PracticeBar(const GameModel& model, PracticeTools& tools, BoardBrush& brush, QWidget* parent = nullptr);

signals:
    void pasteChosen();

private:
    GameButton* addButton(QBoxLayout* row, const std::function<void()>& action);
    void refresh();
    void refreshPages();

    const GameModel& m_model;
    PracticeTools& m_tools;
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
