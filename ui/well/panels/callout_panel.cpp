#include "callout_panel.h"

#include "colors.h"
#include "names.h"
#include "numbers.h"
#include "preference_list.h"
#include "theme.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace stackwell {

namespace {

constexpr int kCalloutMs = 1600;
constexpr qreal kShareBeforeFading = 0.75;
constexpr int kNotableRows = 4;
constexpr qreal kTopMarginEm = 0.8;
constexpr qreal kLineSpacing = 1.35;
constexpr qreal kSmallestLineEm = 0.92;

} // namespace

CalloutPanel::CalloutPanel(const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_model(model)
    , m_opacity(this)
{
    m_opacity.setDuration(kCalloutMs);
    const auto setFading = [this, &preferences] {
        m_opacity.setKeyValues(
            {{0, 1.0}, {kShareBeforeFading, 1.0}, {1, preferences.get(pref::kReducedMotion) ? 1.0 : 0.0}});
    };
    setFading();
    preferences.onChange({pref::kReducedMotion}, this, setFading);
    connect(&m_opacity, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    connect(&m_opacity, &QVariantAnimation::finished, this, [this] { announce({}); });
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
    for (const Line& line : m_lines)
        all.append(line.text);
    return all;
}

void CalloutPanel::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    painter.setOpacity(m_opacity.currentValue().toReal());
    const qreal em = emOf(*this);
    qreal wantedHeight = kTopMarginEm * em;
    for (const Line& line : m_lines)
        wantedHeight += styledFont(*this, line.style).pixelSize() * kLineSpacing;
    // In a small window the lines shrink, and then the last ones are left out.
    const qreal scale = std::min(1.0, height() / wantedHeight);
    qreal top = kTopMarginEm * em * scale;
    for (const Line& line : m_lines) {
        const QFont font = styledFont(*this, line.style);
        painter.setFont(withPixelSize(font, std::floor(std::max(font.pixelSize() * scale, kSmallestLineEm * em))));
        painter.setPen(line.color);
        const qreal lineHeight = painter.font().pixelSize() * kLineSpacing;
        if (top + lineHeight > height() + 1)
            break;
        drawFitted(painter, {em, top, width() - em, lineHeight}, Qt::AlignLeft, line.text);
        top += lineHeight;
    }
}

void CalloutPanel::announceLock(const Lock& lock)
{
    const QColor text = palette().color(role::kText);
    const QColor gold = palette().color(role::kGold);
    QList<Line> lines;
    if (lock.spin != Spin::None) {
        const QColor pieceColor = lookOf(*this).paintOf(m_model.game().rulebook(), lock.piece.shape).color;
        lines.append({lock.spin == Spin::Mini ? tr("Mini T-spin") : tr("T-spin"), TextStyle::Heading,
                      legible(mixed(pieceColor, text, 0.3), text, palette().color(role::kBackdrop))});
    }
    if (const int rows = lock.rowCount(); rows > 0) {
        const bool isNotable = rows >= kNotableRows || lock.spin != Spin::None;
        lines.append({Names::clear(rows), isNotable ? TextStyle::Title : TextStyle::Heading,
                      rows >= kNotableRows ? palette().color(role::kAccent) : text});
    }
    if (lines.isEmpty())
        return;
    if (lock.backToBack)
        lines.append({tr("Back-to-back"), TextStyle::Strong, gold});
    if (lock.combo > 0)
        lines.append({tr("Combo %L1").arg(lock.combo), TextStyle::Strong, gold});
    if (const Mode& played = m_model.game().rulebook().mode();
        played.ranking == Ranking::HighestScore && !played.hasRival)
        lines.append({u'+' + formatCount(lock.points), TextStyle::Body, palette().color(role::kQuietText)});
    announce(lines);
}

void CalloutPanel::announceLevel(int level)
{
    if (m_model.game().rulebook().rules().levelUpsAreNews())
        announce(m_lines
                 + QList<Line>{{tr("Level %L1").arg(level), TextStyle::Heading, palette().color(role::kAccent)}});
}

void CalloutPanel::announce(QList<Line> lines)
{
    m_lines = std::move(lines);
    setAccessibleName(texts().join(u", "));
    m_opacity.stop();
    if (!m_lines.isEmpty())
        m_opacity.start();
    update();
}

} // namespace stackwell
