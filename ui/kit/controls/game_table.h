#pragma once

#include <QTreeView>

#include <optional>

namespace stackwell {

/// A table in the game's own look. Enter and a double-click emit activated().
class GameTable : public QTreeView {
    Q_OBJECT

public:
    /// A cell may give the palette's role for its text.
    static constexpr int kTextColorRole = Qt::UserRole + 100;

    /// The column `stretched` takes the room that the others leave.
    GameTable(QAbstractItemModel* model, int stretched, QWidget* parent = nullptr);

    /// Hides that column however much room there is.
    void leaveOutColumn(std::optional<int> column);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void hideColumnsThatDoNotFit();

    int m_stretched;
    std::optional<int> m_leftOut;
};

} // namespace stackwell
