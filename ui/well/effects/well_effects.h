#pragma once

#include "effect_layer.h"
#include "effects.h"
#include "game_feed.h"

#include <QObject>

namespace stackwell {

class BoardView;
class GameView;

/// Turns what happens in one well into effects, which grow with the deed.
class WellEffects : public QObject {
    Q_OBJECT

public:
    /// Gives a place on the layer.
    using TargetFinder = std::function<std::optional<QPointF>()>;

    WellEffects(const GameFeed& model, const BoardView& board, EffectLayer& layer);
    /// Also keeps the panels clear. In a match it shows attacks flying to where `findTarget` says.
    WellEffects(const GameView& view, TargetFinder findTarget, EffectLayer& layer);

private:
    void showLock(const Lock& lock);
    void showTrail(const Lock& lock, const QColor& color);
    void showClear(const Lock& lock, const QColor& color);
    void showAttack(const Lock& lock, const QColor& color);
    void showTurn(Move move);
    /// `size` is 1 for a quad.
    void burst(QPointF center, const QColor& color, qreal size, Duration delay = {});
    QRectF areaOf(Bounds cells) const;
    qreal cellSide() const { return areaOf({}).width(); }
    QColor colorOf(const Piece& piece) const;
    QPointF centerOf(const Piece& piece) const;

    const GameFeed& m_model;
    const BoardView& m_board;
    EffectLayer& m_layer;
    const GameView* m_view = nullptr;
    TargetFinder m_findTarget;
};

} // namespace stackwell
