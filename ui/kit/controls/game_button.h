#pragma once

#include <QPushButton>

#include <cstdint>
#include <optional>

namespace stackwell {

/// A push button in the game's own look.
class GameButton : public QPushButton {
    Q_OBJECT

public:
    enum class Weight : std::uint8_t { Primary, Normal, Quiet };

    enum class Symbol : std::uint8_t { Play, Pause, Previous, Next, Menu };

    explicit GameButton(Weight weight = Weight::Normal, QWidget* parent = nullptr);

    /// Shows a symbol instead of a text. The symbol is drawn, because such characters differ between fonts.
    void setSymbol(Symbol symbol, const QString& meaning);
    /// Shows a small square of that colour before the text.
    void setSwatch(const QColor& color);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Weight m_weight;
    std::optional<Symbol> m_symbol;
    QColor m_swatch;
};

/// Paints the body of a control on the game's screens, leaving room around it for the focus ring. Returns the body's
/// rectangle.
QRectF paintControl(QPainter& painter, const QWidget& control, const QColor& fill, const QColor& edge);
int controlHeight(const QWidget& control);

} // namespace stackwell
