#pragma once

#include <QComboBox>

namespace stackwell {

/// A combo box in the game's own look, with its label inside.
class Chooser : public QComboBox {
    Q_OBJECT

public:
    explicit Chooser(QWidget* parent = nullptr);

    void setLabel(const QString& label);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace stackwell
