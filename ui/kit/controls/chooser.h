#pragma once

#include <QComboBox>

#include <functional>

namespace stackwell {

/// A combo box in the game's own look, with its label inside.
class Chooser : public QComboBox {
    Q_OBJECT

public:
    explicit Chooser(QWidget* parent = nullptr);

    void setLabel(const QString& label);
    /// For a chooser that has no room to show its label.
    void setSpokenLabel(const QString& label);
    /// Offers the values in order, each as its item's data. The chosen one is among them even if it is not a usual one.
    void offerNumbers(QList<int> values, int chosen, const std::function<QString(int)>& textOf);
    /// A longer choice is cut short.
    void setWidest(qreal ems) { m_widestEm = ems; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_label;
    qreal m_widestEm = 12;
};

} // namespace stackwell
