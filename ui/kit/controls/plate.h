#pragma once

#include <QWidget>

namespace stackwell {

/// A card for other widgets to lie on, which keeps their text apart from the scene.
class Plate : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace stackwell
