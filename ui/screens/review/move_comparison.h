#pragma once

#include "review.h"

#include <QPalette>
#include <QWidget>

#include <optional>

class QPaintEvent;
class QPainter;

namespace stackwell {

/// One position twice: with the move that was played, and with the engine's.
class MoveComparison : public QWidget {
    Q_OBJECT

public:
    explicit MoveComparison(QWidget* parent = nullptr);

    /// `game` is the game just before the move.
    void setMove(const Game& game, const ReviewedMove& move);
    void clear();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintSide(QPainter& painter, const QRect& area, const Piece& piece, const QString& label,
                   QPalette::ColorRole color);

    std::optional<Game> m_game;
    ReviewedMove m_move;
};

} // namespace stackwell
