#pragma once

#include <QWidget>

namespace stackwell {

/// The stars of a lesson: those that were earned are filled.
class StarRow : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    int stars() const { return m_stars; }
    void setStars(int stars);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int m_stars = 0;
};

} // namespace stackwell
