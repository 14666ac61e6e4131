#pragma once

#include <QComboBox>

namespace stackwell {

/// A combo box in the game's own look, with its label inside.
class Chooser : public QComboBox {
    Q_OBJECT

public:
    explicit Chooser(QWidget* parent = nullptr);

    void setLabel(const QString& label);
    /// A longer choice is cut short.
    void setWidest(qreal ems) { m_widestEm = ems; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    qreal m_widestEm = 12;
};

} // namespace stackwell
