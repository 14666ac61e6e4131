#pragma once

#include "diagram.h"

#include <QWidget>

namespace stackwell {

/// Diagrams side by side, as large as fit. If they would be too small, the last are left out.
class DiagramGrid : public QWidget {
    Q_OBJECT

public:
    using QWidget::QWidget;

    void setDiagrams(std::vector<Diagram> diagrams);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Diagram> m_diagrams;
};

} // namespace stackwell
