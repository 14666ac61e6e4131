#pragma once

#include <QWidget>

#include <functional>

namespace stackwell {

/// One figure from game to game: a dot for each, and a line for the mean of the last few.
class TrendPlot : public QWidget {
    Q_OBJECT

public:
    struct Series {
        QString title;
        QList<double> values; ///< Oldest first.
        double step = 1;      ///< The scale begins and ends at multiples of this.
        std::function<QString(double)> format{};
        QString firstDate{};
        QString lastDate{};
    };

    explicit TrendPlot(QWidget* parent = nullptr);

    void setSeries(Series series);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double meanUpTo(qsizetype index) const;

    Series m_series;
};

} // namespace stackwell
