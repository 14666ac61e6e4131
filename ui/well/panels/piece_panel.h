#pragma once

#include "game_feed.h"

#include <QWidget>

namespace stackwell {

class Preferences;

/// The card that shows the held piece, or the next ones.
class PiecePanel : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t { Hold, Next };

    PiecePanel(Kind kind, const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    /// How many pieces it has room for in this game; 0 if it is not needed.
    int slotCount() const;
    /// Sizes the pieces for a panel of that width, and returns the height that they need. The panel may be wider.
    int fitPiecesTo(int width);
    const std::vector<ShapeId>& shapes() const { return m_shapes; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    int captionHeight() const;
    QRect slotsRect() const;

    Kind m_kind;
    const GameFeed& m_model;
    const Preferences& m_preferences;
    std::vector<ShapeId> m_shapes;
    int m_piecesWidthPx = 0;
    bool m_isSpent = false;
};

} // namespace stackwell
