#pragma once

#include <QScrollBar>

namespace stackwell {

/// A scroll bar that shows only its handle, in the game's own look.
class SlimScrollBar : public QScrollBar {
public:
    SlimScrollBar();

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace stackwell
