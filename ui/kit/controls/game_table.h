#pragma once

#include <QTreeView>

namespace stackwell {

/// A table in the game's own look. Enter and a double-click emit activated().
class GameTable : public QTreeView {
    Q_OBJECT

public:
    /// The column `stretched` takes the room that the others leave.
    GameTable(QAbstractItemModel* model, int stretched, QWidget* parent = nullptr);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void hideColumnsThatDoNotFit();

    int m_stretched;
};

} // namespace stackwell
