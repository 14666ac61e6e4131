#pragma once

#include <QWidget>

class QPaintEvent;

namespace stackwell {

class GameFeed;

/// A bar beside the well, as high as the garbage that waits to rise, with the number of its rows.
class GarbageMeter : public QWidget {
    Q_OBJECT

public:
    explicit GarbageMeter(const GameFeed& model, QWidget* parent = nullptr);

    int rows() const { return m_rows; }
    /// The middle of the upper edge of the bar.
    QPointF top() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const GameFeed& m_model;
    int m_rows = 0;
};

} // namespace stackwell
