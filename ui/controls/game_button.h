#pragma once

#include <QPushButton>

#include <cstdint>

namespace stackwell {

/// A push button in the game's own look.
class GameButton : public QPushButton {
    Q_OBJECT

public:
    enum class Weight : std::uint8_t { Primary, Normal, Quiet };

    explicit GameButton(Weight weight = Weight::Normal, QWidget* parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Weight m_weight;
};

/// The body of a control on the game's screens, with room around it for the ring that shows the focus.
QRectF paintControl(QPainter& painter, const QWidget& control, const QColor& fill, const QColor& edge);
int controlHeight(const QWidget& control);

} // namespace stackwell
