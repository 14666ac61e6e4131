#include "callout_panel.h"

#include "colors.h"
#include "lettering.h"
#include "names.h"
#include "numbers.h"
#include "scoring.h"
#include "text_input.h"
#include "theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <algorithm>

namespace stackwell {

namespace {

constexpr int kCalloutMs = 1500;
constexpr qreal kShareSliding = 0.07;
constexpr qreal kLineHeightShare = 1.5;
constexpr qreal kSmallCalloutEm = 1;
constexpr qreal kLargeCalloutEm = 2.3;

} // namespace

CalloutPanel::CalloutPanel(const GameFeed& model, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_slide(this)
{
    m_slide.setDuration(kCalloutMs);
    connect(&m_slide, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_slide, &QVariantAnimation::finished, this, [this] { announce({}); });
    connect(&model, &GameFeed::pieceLocked, this, &CalloutPanel::announceLock);
    connect(&model, &GameFeed::levelChanged, this, &CalloutPanel::announceLevel);
    connect(&model, &GameFeed::gameReplaced, this, [this] { announce({}); });
    connect(&model, &GameFeed::phaseChanged, this, [this](GameFeed::Phase phase) {
        if (phase == GameFeed::Phase::Paused)
            announce({});
    });
}

QStringList CalloutPanel::texts() const
{
    QStringList all;
    for (const Line& line : chainLines() + m_lines)
        all.append(line.text);
    return all;
}

void CalloutPanel::paintEvent(QPaintEvent* /*event*/)
{
    const QList<Line> chain = chainLines();
    const QList<Line> lines = chain + m_lines;
    qreal wantedEms = 0;
    for (const Line& line : lines)
        wantedEms += line.sizeEm * kLineHeightShare;
    // In a small window the lines shrink, and then the last ones are left out.
    const qreal em = std::clamp(height() / std::max(wantedEms, 1.0), 0.75 * emOf(*this), emOf(*this));
    QPainter painter(this);
    qreal top = 0;
    for (qsizetype i = 0; i < lines.size(); ++i) {
        const qreal lineHeight = std::floor(lines[i].sizeEm * em * kLineHeightShare);
        if (top + lineHeight > height() + 1)
            break;
        const qreal hidden = i < chain.size() ? 0 : 1 - m_slide.currentValue().toReal();
        painter.setFont(withPixelSize(styledFont(*this, TextStyle::Strong), lines[i].sizeEm * em));
        paintLine(painter, lines[i], {std::round(hidden * width()), top, static_cast<qreal>(width()), lineHeight - 2});
        top += lineHeight;
    }
}

/// A slanted ribbon at the right end of `room`.
void CalloutPanel::paintLine(QPainter& painter, const Line& line, const QRectF& room) const
{
    const qreal slant = 0.25 * room.height();
    const qreal padding = 0.45 * emOf(*this);
    const qreal textRoom = room.width() - slant - 2 * padding;
    painter.setFont(shrunkToFit(painter.font(), line.text, textRoom, 0.8 * emOf(*this)));
    const qreal textWidth = std::min(textRoom, QFontMetricsF(painter.font()).horizontalAdvance(line.text) + 1);
    const qreal left = room.right() - textWidth - 2 * padding - slant;
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(outlineIn(palette()));
    painter.setBrush(line.fill);
    painter.drawPolygon(
        QPolygonF{{{left + slant, room.top()}, room.topRight(), room.bottomRight(), {left, room.bottom()}}});
    painter.setPen(contrastRatio(line.fill, Qt::black) > contrastRatio(line.fill, Qt::white) ? Qt::black : Qt::white);
    drawFitted(painter, {left + slant + padding, room.top(), textWidth, room.height()}, Qt::AlignLeft, line.text);
}

void CalloutPanel::announceLock(const Lock& lock)
{
    const bool isNotable = isDifficult(lock.spin, lock.rowCount());
    const QColor plain = palette().color(role::kCard);
    const QColor own = lookOf(*this).paintOf(m_model.game().rulebook(), lock.piece.shape).color;
    QList<Line> lines;
    if (const QString shape = toQString(m_model.game().setup().shapes[lock.piece.shape].name); lock.spin != Spin::None)
        lines.append({(lock.spin == Spin::Mini ? tr("Mini %1-spin") : tr("%1-spin")).arg(shape), 1.5, own});
    if (const int rows = lock.rowCount(); rows > 0)
        lines.append({Names::clear(rows), isNotable ? kLargeCalloutEm : 1 + 0.15 * rows, isNotable ? own : plain});
    if (lines.isEmpty())
        return;
    if (lock.combo > 0)
        lines.append({tr("Combo %L1").arg(lock.combo), kSmallCalloutEm + 0.08 * std::min(lock.combo, 8),
                      palette().color(role::kAccent)});
    const Mode& played = m_model.game().rulebook().mode();
    if (played.ranking == Ranking::HighestScore && !played.hasRival && !m_model.game().setup().exerciseGoal)
        lines.append({u'+' + formatCount(lock.points), kSmallCalloutEm, plain});
    // A lesson on something else would only puzzle a beginner with it.
    const std::optional<Goal>& goal = m_model.game().setup().exerciseGoal;
    if (played.isPractice && lock.attack > 0 && (!goal || goal->needs[Deed::Attack] > 0))
        lines.append({tr("Attack %L1").arg(lock.attack), kSmallCalloutEm, plain});
    if (const int cancelled = lock.attack - lock.sent; cancelled > 0)
        lines.append({tr("Cancelled %L1").arg(cancelled), kSmallCalloutEm, plain});
    announce(lines);
}

void CalloutPanel::announceLevel(int level)
{
    if (m_model.game().rulebook().rules().levelUpsAreNews())
        announce(m_lines + QList<Line>{{tr("Level %L1").arg(level), 1.3, palette().color(role::kAccent)}});
}

void CalloutPanel::announce(QList<Line> lines)
{
    m_lines = std::move(lines);
    setAccessibleName(texts().join(u", "));
    m_slide.stop();
    const qreal start = lookOf(*this).choices().effectsStrength > 0 ? 0 : 1;
    m_slide.setKeyValues({{0, start}, {kShareSliding, 1.0}, {1 - kShareSliding, 1.0}, {1, start}});
    if (!m_lines.isEmpty())
        m_slide.start();
    update();
}

QList<CalloutPanel::Line> CalloutPanel::chainLines() const
{
    const int chain = m_model.hasGame() ? m_model.game().tally().backToBackChain : 0;
    if (chain == 0)
        return {};
    return {{tr("Back-to-back ×%L1").arg(chain), kSmallCalloutEm,
             gamePalette(Scheme::Dark, Contrast::Usual).color(role::kGold)}};
}

} // namespace stackwell
