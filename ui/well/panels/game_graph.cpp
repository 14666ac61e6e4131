#include "game_graph.h"

#include "colors.h"
#include "figure_table.h"
#include "language.h"
#include "lettering.h"
#include "scoring.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace stackwell {

namespace {

constexpr std::size_t kMostGraphSamples = 160;
/// The pace is taken over this many pieces at least, or it would be all jitter.
constexpr std::size_t kPiecesForPace = 7;

} // namespace

GameGraph::GameGraph(QWidget* parent)
    : QWidget(parent)
{
    keepTranslated(this, [this] { setAccessibleName(tr("Graph of the game")); });
}

void GameGraph::setGame(const Timeline& timeline)
{
    std::vector<TimelineEvent> locks;
    std::ranges::copy_if(timeline.events(), std::back_inserter(locks),
                         [](const TimelineEvent& event) { return event.kind == TimelineEvent::Kind::Lock; });
    const std::chrono::duration<qreal> length = std::max<Time>(timeline.end().time, 1ms);
    const std::size_t stride = locks.size() / kMostGraphSamples + 1;
    const auto shareOfWell = [&](const TimelineEvent& event) {
        return std::min(1.0, event.stackHeight / static_cast<qreal>(timeline.recording().setup.size.height));
    };
    m_firstHeight = timeline.events().empty() ? 0 : shareOfWell(timeline.events().front());
    m_samples.clear();
    for (std::size_t first = 0; first < locks.size(); first += stride) {
        const std::size_t end = std::min(first + stride, locks.size());
        const TimelineEvent& last = locks[end - 1];
        const std::size_t counted = std::min(end, std::max(3 * stride, kPiecesForPace));
        const std::chrono::duration<qreal> taken =
            last.position.time - (counted < end ? locks[end - counted - 1].position.time : 0s);
        Sample sample{last.position.time / length, shareOfWell(last),
                      static_cast<qreal>(counted) / std::max(taken.count(), 0.5)};
        for (std::size_t i = first; i < end; ++i) {
            sample.mostRows = std::max<int>(sample.mostRows, locks[i].rows);
            sample.hasDifficultClear = sample.hasDifficultClear || isDifficult(locks[i].spin, locks[i].rows);
        }
        m_samples.push_back(sample);
    }
    update();
}

QSize GameGraph::sizeHint() const
{
    return {ems(*this, 20), ems(*this, 8)};
}

void GameGraph::paintEvent(QPaintEvent* /*event*/)
{
    const qreal em = emOf(*this);
    const QRectF plot = QRectF(rect()).adjusted(0.6 * em, 1.9 * em, -0.6 * em, -0.5 * em);
    if (m_samples.empty() || plot.height() < em)
        return;
    QPainter painter(this);
    paintCard(painter, rect(), 0.5 * em, palette().color(role::kWell), outlineIn(palette()));
    painter.setRenderHint(QPainter::Antialiasing);

    const qreal fastest = std::ranges::max(m_samples, {}, &Sample::piecesPerSecond).piecesPerSecond;
    const auto placeOf = [&](const Sample& sample, qreal share) {
        return QPointF(plot.left() + plot.width() * sample.end, plot.bottom() - plot.height() * share);
    };
    QPolygonF stack{{plot.bottomLeft(), plot.bottomLeft() - QPointF(0, plot.height() * m_firstHeight)}};
    QPolygonF pace;
    for (const Sample& sample : m_samples) {
        // The stack keeps its height until a piece locks.
        const QPointF top = placeOf(sample, sample.height);
        stack << QPointF(top.x(), stack.last().y()) << top;
        pace.append(placeOf(sample, sample.piecesPerSecond / fastest));
    }
    stack << QPointF(plot.right(), stack.last().y()) << plot.bottomRight();
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(palette().color(role::kQuietText), 0.35));
    painter.drawPolygon(stack);
    for (const Sample& sample : m_samples) {
        const QPointF top = placeOf(sample, 0.11 * sample.mostRows);
        painter.fillRect(QRectF(top - QPointF(0.1 * em, 0), QPointF(top.x() + 0.1 * em, plot.bottom())),
                         faded(palette().color(role::kGold), sample.hasDifficultClear ? 1 : 0.55));
    }
    painter.setPen(QPen(palette().color(role::kAccent), em / 8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(pace);
    paintLegend(painter, fastest);
}

void GameGraph::paintLegend(QPainter& painter, qreal fastest) const
{
    const qreal em = emOf(*this);
    painter.setFont(styledFont(*this, TextStyle::Small));
    qreal x = 0.7 * em;
    for (const auto& [text, color] :
         {std::pair(tr("Stack height"), role::kQuietText),
          {tr("Clears"), role::kGold},
          {tr("Pieces/s, up to %1").arg(FigureTable::format(Statistic::PiecesPerSecond, fastest)), role::kAccent}}) {
        painter.fillRect(QRectF(x, 0.75 * em, 0.6 * em, 0.6 * em), palette().color(color));
        const qreal textWidth = QFontMetricsF(painter.font()).horizontalAdvance(text) + 2;
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {x + em, 0.3 * em, textWidth, 1.5 * em}, Qt::AlignLeft, text);
        x += textWidth + 2.2 * em;
    }
}

} // namespace stackwell
