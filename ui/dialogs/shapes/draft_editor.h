#pragma once

#include "shape_draft.h"

#include <QWidget>

#include <functional>

class QLabel;
class QLayout;
class QLineEdit;
class QListWidget;
class QPushButton;
class QSpinBox;
class QUndoStack;

namespace stackwell {

class ShapeCanvas;
class TurnPreview;

/// Edits one set of shapes, with undo. It knows nothing of files.
class DraftEditor : public QWidget {
    Q_OBJECT

public:
    explicit DraftEditor(QWidget* parent = nullptr);

    /// Shows `draft`, and clears the undo history.
    void load(const ShapeDraft& draft);
    const ShapeDraft& draft() const { return m_draft; }
    QUndoStack& history() { return *m_history; }

signals:
    void changed();

private:
    class Step;
    /// Which field an edit was typed in. Consecutive edits of the same field are undone together.
    enum class Typing : std::int8_t { No = -1, SetName, ShapeName, Frequency };

    QLayout* createList();
    QLayout* createProperties();
    void change(const ShapeDraft& draft, int current, Typing typing = Typing::No);
    void changeShape(const std::function<void(DraftShape&)>& edit, Typing typing = Typing::No);
    void display(const ShapeDraft& draft, int current);
    void fillList();
    void addShape(DraftShape shape);
    void chooseColor();
    QString problemText() const;

    ShapeDraft m_draft;
    int m_current = 0;
    QUndoStack* m_history;
    QLineEdit* m_setName;
    QListWidget* m_list;
    QPushButton* m_add;
    QPushButton* m_copy;
    QPushButton* m_remove;
    ShapeCanvas* m_canvas;
    QLineEdit* m_shapeName;
    QPushButton* m_color;
    QSpinBox* m_frequency;
    TurnPreview* m_preview;
    QLabel* m_problem;
};

} // namespace stackwell
