#pragma once

#include "game_feed.h"

#include <QWidget>

namespace stackwell {

class BoardView;
class CalloutPanel;
class Caption;
class FiguresPanel;
class GarbageMeter;
class KeyHints;
class PiecePanel;
class Preferences;

/// The well with all that is attached to it. The layout depends on the size and the game alone.
class GameView : public QWidget {
    Q_OBJECT

public:
    GameView(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    /// The width at which the standard well and its panels use all of that height.
    static int widthToFill(int height);

    /// Shows that title instead of the mode's name.
    void setTitle(const QString& title);

    const GameFeed& model() const { return m_model; }
    BoardView& board() const { return *m_board; }
    FiguresPanel& figures() const { return *m_figures; }
    KeyHints& hints() const { return *m_hints; }
    /// Where the held piece, the next ones, the figures and the keys are, while the game lasts.
    QRegion panelRegion() const;
    /// The top of the garbage that waits.
    QPointF meterTop() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();
    void placePlates(const QRect& title, const QRect& hints);

    const GameFeed& m_model;
    BoardView* m_board;
    Caption* m_title;
    PiecePanel* m_hold;
    CalloutPanel* m_callouts;
    FiguresPanel* m_figures;
    PiecePanel* m_next;
    KeyHints* m_hints;
    GarbageMeter* m_meter;
    QString m_ownTitle;
    QList<QRect> m_plates; ///< Behind the panels. Each reaches under the wall, so that it seems to grow out of it.
};

} // namespace stackwell
