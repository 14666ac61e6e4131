#pragma once

#include "edit.h"
#include "result.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace stackwell {

class Game;

/// Asks for the hold and the pieces to come, by their names.
class PiecesDialog : public QDialog {
    Q_OBJECT

public:
    PiecesDialog(const Game& game, QWidget* parent = nullptr);

    Result<SetPieces> pieces() const;

private:
    ShapeSet m_shapes;
    QComboBox* m_hold;
    QLineEdit* m_queue;
};

} // namespace stackwell
