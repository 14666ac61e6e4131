#include "trend_plot.h"

#include "colors.h"
#include "lettering.h"

#include <QPainter>

#include <algorithm>
#include <cmath>
#include <numeric>

namespace stackwell {

namespace {

constexpr qsizetype kGamesInTrend = 10;

} // namespace

TrendPlot::TrendPlot(QWidget* parent)
    : QWidget(parent)
{
    setLayoutDirection(Qt::LeftToRight);
}

void TrendPlot::setSeries(Series series)
{
    m_series = std::move(series);
    setAccessibleName(m_series.title);
    setAccessibleDescription(m_series.values.isEmpty() ? QString()
                                                       : m_series.format(meanUpTo(m_series.values.size() - 1)));
    setToolTip(tr("Each dot is a game. The line and the figure are the mean of the last %L1.").arg(kGamesInTrend));
    update();
}

void TrendPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    paintCard(painter, rect(), 0.4 * em, palette().color(role::kBackdropFoot), outlineIn(palette()));
    const auto write = [&](TextStyle style, QPalette::ColorRole color, const QRectF& area, Qt::Alignment alignment,
                           const QString& text) {
        painter.setFont(styledFont(*this, style));
        painter.setPen(palette().color(color));
        drawFitted(painter, area, alignment, text);
    };
    const QRectF head(0.8 * em, 0.3 * em, width() - 1.6 * em, 1.8 * em);
    write(TextStyle::Label, role::kQuietText, head, Qt::AlignLeft, m_series.title);
    const QList<double>& values = m_series.values;
    if (values.isEmpty())
        return;
    write(TextStyle::Heading, role::kAccent, head, Qt::AlignRight, accessibleDescription());

    const QRectF plot = QRectF(rect()).adjusted(3.6 * em, 2.7 * em, -em, -1.9 * em);
    const double low = std::ceil(std::ranges::min(values) / m_series.step - 1) * m_series.step;
    const double high = std::ceil(std::ranges::max(values) / m_series.step) * m_series.step;
    const auto placeOf = [&](qsizetype index, double value) {
        return QPointF(plot.left()
                           + plot.width() * (static_cast<qreal>(index) + 0.5) / static_cast<qreal>(values.size()),
                       plot.bottom() - plot.height() * (value - low) / (high - low));
    };
    for (const double value : {low, high}) {
        const qreal y = std::round(placeOf(0, value).y());
        painter.fillRect(QRectF(plot.left(), y, plot.width(), 1), palette().color(role::kEdge));
        write(TextStyle::Small, role::kQuietText, {0, y - 0.7 * em, 3.3 * em, 1.4 * em}, Qt::AlignRight,
              m_series.format(value));
    }
    const QRectF foot(plot.left(), plot.bottom() + 0.3 * em, plot.width() / 2, 1.4 * em);
    write(TextStyle::Small, role::kQuietText, foot, Qt::AlignLeft, m_series.firstDate);
    write(TextStyle::Small, role::kQuietText, foot.translated(foot.width(), 0), Qt::AlignRight, m_series.lastDate);

    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette().color(role::kQuietText), 0.7));
    QPolygonF trend;
    for (qsizetype i = 0; i < values.size(); ++i) {
        painter.drawEllipse(placeOf(i, values[i]), 0.2 * em, 0.2 * em);
        trend.append(placeOf(i, meanUpTo(i)));
    }
    painter.setPen(QPen(palette().color(role::kAccent), em / 7, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(trend);
}

double TrendPlot::meanUpTo(qsizetype index) const
{
    const QList<double> last = m_series.values.first(index + 1).last(std::min(index + 1, kGamesInTrend));
    return std::reduce(last.begin(), last.end()) / static_cast<double>(last.size());
}

} // namespace stackwell
