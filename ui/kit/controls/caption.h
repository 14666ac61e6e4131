#pragma once

#include "colors.h"
#include "lettering.h"

#include <QLabel>

namespace stackwell {

/// Plain text in one of the game's styles, which grows with the window.
class Caption : public QLabel {
    Q_OBJECT

public:
    Caption(TextStyle style, QPalette::ColorRole color, QWidget* parent = nullptr);

    void setColor(QPalette::ColorRole color);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    TextStyle m_style;
    QPalette::ColorRole m_color;
};

} // namespace stackwell
