#include "progress_plot.h"

#include "colors.h"
#include "figure_table.h"
#include "lettering.h"
#include "numbers.h"

#include <QHelpEvent>
#include <QLocale>
#include <QPaintEvent>
#include <QPainter>
#include <QPolygonF>
#include <QToolTip>

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr qint64 kMostPlotSteps = 3;
constexpr double kLargestPlotted = 1e15;
constexpr qint64 kHundredths = 100;
constexpr qint64 kMillisecondsPerSecond = 1000;

/// Returns the smallest number that is 1, 2 or 5 times a power of ten and not below `atLeast`.
qint64 roundStep(qint64 atLeast)
{
    for (qint64 power = 1;; power *= 10) {
        for (const qint64 digit : {1, 2, 5}) {
            if (digit * power >= atLeast)
                return digit * power;
        }
    }
}

} // namespace

ProgressPlot::ProgressPlot(QWidget* parent)
    : QWidget(parent)
{

    // Time runs to the right in every language.
    setLayoutDirection(Qt::LeftToRight);
    setAccessibleName(tr("Results over time"));
}

void ProgressPlot::setHistory(QList<ScoreEntry> history, Statistic figure, Better better)
{
    history.removeIf([figure](const ScoreEntry& entry) { return !entry.valueOf(figure); });
    m_history = std::move(history);
    m_figure = figure;
    m_better = better;
    update();
    if (m_history.isEmpty())
        return;
    const auto [least, most] =
        std::ranges::minmax(m_history, {}, [this](const ScoreEntry& entry) { return valueOf(entry); });
    const bool isRate = figure == Statistic::PiecesPerSecond || figure == Statistic::PressesPerPiece;
    const qint64 bottom = figure == Statistic::PlayTime || isRate ? valueOf(least) : 0;
    const qint64 wholeUnit = kHundredths * (figure == Statistic::PlayTime ? kMillisecondsPerSecond : 1);
    m_step = roundStep(std::max((valueOf(most) - bottom) / kMostPlotSteps + 1, isRate ? 1 : wholeUnit));
    m_low = bottom / m_step * m_step;
    m_high = (valueOf(most) / m_step + 1) * m_step;
}

bool ProgressPlot::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip || m_history.isEmpty())
        return QWidget::event(event);
    const auto& help = static_cast<QHelpEvent&>(*event);
    const auto distance = [&](qsizetype index) { return (placeOf(index) - help.pos()).manhattanLength(); };
    qsizetype nearest = 0;
    for (qsizetype i = 1; i < m_history.size(); ++i)
        nearest = distance(i) < distance(nearest) ? i : nearest;
    const ScoreEntry& entry = m_history[nearest];
    QToolTip::showText(help.globalPos(), labelOf(valueOf(entry)) + u'\n' + formatDateAndTime(entry.date), this);
    return true;
}

void ProgressPlot::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    paintCard(painter, rect(), 0.4 * em, palette().color(role::kBackdropFoot), outlineIn(palette()));
    if (m_history.isEmpty())
        return;
    paintAxes(painter);

    painter.setRenderHint(QPainter::Antialiasing);
    QPolygonF best{placeOf(0)};
    QList<QPointF> records{placeOf(0)};
    for (qsizetype i = 1; i < m_history.size(); ++i) {
        const QPointF place = placeOf(i);
        best.append({place.x(), best.last().y()});
        if (m_better == Better::Lower ? place.y() > best.last().y() : place.y() < best.last().y()) {
            best.append(place);
            records.append(place);
        }
    }
    painter.setPen(QPen(faded(palette().color(role::kGold), 0.7), em / 8));
    painter.drawPolyline(best);
    painter.setPen(Qt::NoPen);
    for (qsizetype i = 0; i < m_history.size(); ++i) {
        const bool isRecord = records.contains(placeOf(i));
        painter.setBrush(palette().color(isRecord ? role::kGold : role::kAccent));
        const qreal radius = (isRecord ? 0.34 : 0.24) * em;
        painter.drawEllipse(placeOf(i), radius, radius);
    }
}

qint64 ProgressPlot::valueOf(const ScoreEntry& entry) const
{
    return std::llround(std::min(entry.valueOf(m_figure).value_or(0), kLargestPlotted) * kHundredths);
}

QString ProgressPlot::labelOf(qint64 value) const
{
    return FigureTable::format(m_figure, static_cast<double>(value) / kHundredths);
}

QRectF ProgressPlot::plotArea() const
{
    const qreal em = emOf(*this);
    return QRectF(rect()).adjusted(fontMetrics().horizontalAdvance(labelOf(m_high)) + 2 * em, em, -1.5 * em, -2.3 * em);
}

qreal ProgressPlot::heightOf(qint64 value) const
{
    return plotArea().bottom()
        - plotArea().height() * static_cast<qreal>(value - m_low) / static_cast<qreal>(m_high - m_low);
}

/// Results are evenly spaced, because games come in bursts that a true time axis would squeeze into columns.
QPointF ProgressPlot::placeOf(qsizetype index) const
{
    const qreal share = (static_cast<qreal>(index) + 0.5) / static_cast<qreal>(m_history.size());
    return {plotArea().left() + plotArea().width() * share, heightOf(valueOf(m_history[index]))};
}

void ProgressPlot::paintAxes(QPainter& painter) const
{
    const qreal em = emOf(*this);
    const QRectF area = plotArea();

    painter.setPen(palette().color(role::kQuietText));
    for (qint64 value = m_low; value <= m_high; value += m_step) {
        const qreal y = std::round(heightOf(value));
        painter.fillRect(QRectF(area.left(), y, area.width(), 1), faded(palette().color(role::kEdge), 0.6));
        drawFitted(painter, {0, y - em, area.left() - 0.7 * em, 2 * em}, Qt::AlignRight, labelOf(value));
    }
    const QRectF foot(area.left(), area.bottom() + 0.5 * em, area.width(), 1.8 * em);
    const auto dateOf = [](const ScoreEntry& entry) { return formatDate(entry.date); };
    drawFitted(painter, foot, Qt::AlignLeft, dateOf(m_history.first()));
    drawFitted(painter, foot, Qt::AlignRight, dateOf(m_history.last()));
    painter.setPen(palette().color(role::kGold));
    drawFitted(painter, foot, Qt::AlignHCenter, tr("— Best so far"));
}

} // namespace stackwell
