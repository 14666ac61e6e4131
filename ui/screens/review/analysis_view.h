#pragma once

#include <QWidget>

namespace stackwell {

class BoardView;
class GameFeed;
class GarbageMeter;
class PiecePanel;
class Preferences;

/// One large well with its held piece, its queue and its waiting garbage.
class AnalysisView : public QWidget {
    Q_OBJECT

public:
    AnalysisView(const GameFeed& model, const Preferences& preferences, QWidget* parent = nullptr);

    BoardView& board() const { return *m_board; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void arrange();

    const GameFeed& m_model;
    BoardView* m_board;
    PiecePanel* m_hold;
    PiecePanel* m_next;
    GarbageMeter* m_meter;
};

} // namespace stackwell
