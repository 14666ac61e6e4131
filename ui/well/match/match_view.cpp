#include "match_view.h"

#include "game_button.h"
#include "game_view.h"
#include "key_labels.h"
#include "language.h"
#include "lettering.h"
#include "names.h"
#include "preferences.h"
#include "small_well.h"
#include "well_effects.h"

#include <QEvent>
#include <QtMath>

namespace stackwell {

namespace {

constexpr qreal kMostShareOfLargeWell = 0.56;
constexpr qreal kSmallWellGapEms = 0.4;

} // namespace

MatchView::MatchView(const QList<const GameFeed*>& wells, std::optional<WellIndex> foremost, Preferences& preferences,
                     QWidget* parent)
    : QWidget(parent)
    , m_wells(wells)
    , m_foremost(foremost)
    , m_preferences(preferences)
{
    // The left player sits on the left in every language.
    setLayoutDirection(Qt::LeftToRight);
    for (const WellIndex well : wellIndices(wells.size())) {
        const GameFeed& game = *wells[static_cast<int>(well)];
        if (wells.size() <= kWellsInMatch.min || well == foremost)
            m_large[well] = new GameView(game, preferences, this);
        else
            m_small[well] = new SmallWell(game, preferences, this);
    }
}

void MatchView::setLabel(WellIndex well, const WellLabel& label)
{
    if (m_labels.contains(well) && m_labels[well] == label)
        return;
    m_labels[well] = label;
    if (m_small.contains(well)) {
        m_small[well]->setLabel(label);
        return;
    }
    const QString place = label.place && !m_small.isEmpty() ? Names::ofPlace(*label.place) : QString();
    m_large[well]->setTitle(Names::joined({label.name, label.wins, place, label.state, label.detail}));
}

void MatchView::showEffectsOn(EffectLayer& layer)
{
    const QWidget& screen = *layer.parentWidget();
    for (const WellIndex well : m_large.keys()) {
        const auto findTarget = [this, well, &screen] { return meterTopOfTarget(well, screen); };
        new WellEffects(*m_large[well], m_wells.size() > 1 ? findTarget : WellEffects::TargetFinder(), layer);
    }
    // A small well has no effects of its own, and of its attacks only those show that concern the player.
    for (const WellIndex well : m_small.keys()) {
        connect(m_wells[static_cast<int>(well)], &GameFeed::pieceLocked, &layer,
                [this, well, &layer, &screen](const Lock& lock) {
                    const std::optional<QPointF> to = meterTopOfTarget(well, screen);
                    if (lock.sent == 0 || !to || layer.strength() == 0 || (m_foremost && targetOf(well) != m_foremost))
                        return;
                    const QPointF from = m_small[well]->mapTo(&screen, m_small[well]->rect().center());
                    layer.add(std::make_unique<Comet>(from, *to, emOf(*this) * (0.3 + 0.15 * std::sqrt(lock.sent)),
                                                      palette().color(role::kDanger)));
                });
    }
}

void MatchView::showTargets(TargetOf targetOf)
{
    m_targetOf = std::move(targetOf);
    if (m_small.isEmpty() || !m_foremost)
        return;
    m_targeting = new GameButton(GameButton::Weight::Normal, this);
    m_targeting->setFocusPolicy(Qt::NoFocus);
    connect(m_targeting, &GameButton::clicked, this, &MatchView::chooseNextTargeting);
    m_preferences.onChange({pref::kTargeting, pref::section::kKeys}, this, &MatchView::nameTargeting);
    keepTranslated(this, [this] { nameTargeting(); });
}

void MatchView::refreshTargets()
{
    for (auto small = m_small.cbegin(); small != m_small.cend(); ++small) {
        const std::optional<WellIndex> target = targetOf(small.key());
        small.value()->setAim({target ? m_labels.value(*target).name : QString(), target && target == m_foremost,
                               m_foremost && targetOf(*m_foremost) == small.key()});
    }
}

void MatchView::chooseNextTargeting()
{
    if (m_targeting != nullptr)
        m_preferences.set(pref::kTargeting, targetingAfter(m_preferences.get(pref::kTargeting)));
}

void MatchView::resizeEvent(QResizeEvent* /*event*/)
{
    arrange();
}

void MatchView::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        arrange();
}

void MatchView::arrange()
{
    if (m_small.isEmpty()) {
        const int share = width() / static_cast<int>(m_large.size());
        const bool isSwapped = m_foremost == WellIndex::Second;
        for (auto large = m_large.cbegin(); large != m_large.cend(); ++large)
            large.value()->setGeometry((large.key() == WellIndex::Second) != isSwapped ? share : 0, 0, share, height());
        return;
    }

    QRect rest = rect();
    if (m_foremost) {
        rest.setLeft(std::min(qRound(kMostShareOfLargeWell * width()), GameView::widthToFill(height())));
        m_large[*m_foremost]->setGeometry(0, 0, rest.left(), height());
    }
    const int margin = ems(*this, 0.3);
    if (m_targeting != nullptr) {
        // The corner is left free for the screen's own button.
        const int side = controlHeight(*this);
        const int buttonWidth = std::min(m_targeting->sizeHint().width(), rest.width() - side - 2 * margin);
        const int left = std::min(rest.center().x() - buttonWidth / 2, width() - side - 2 * margin - buttonWidth);
        m_targeting->setGeometry(left, margin, buttonWidth, side);
    }
    if (m_targetOf)
        rest.setTop(controlHeight(*this) + margin);
    arrangeSmallWells(rest.adjusted(0, margin, -margin, -margin));
}

void MatchView::arrangeSmallWells(const QRect& area)
{
    const auto count = static_cast<int>(m_small.size());
    const qreal em = emOf(*this);
    const int gap = ems(*this, kSmallWellGapEms);
    const auto rowsFor = [count](int columns) { return (count + columns - 1) / columns; };
    const auto cellSideFor = [&](int columns) {
        return SmallWell::cellSideIn(
            QSizeF(area.width() / qreal(columns) - gap, area.height() / qreal(rowsFor(columns)) - gap), em);
    };
    int columns = 1;
    for (int more = 2; more <= count; ++more)
        columns = cellSideFor(more) > cellSideFor(columns) ? more : columns;

    // However few they are, they stay smaller than the large one.
    const qreal largestSide = height() / (m_foremost ? 34.0 : 24.0);
    const QSize size = SmallWell::sizeFor(std::min(cellSideFor(columns), largestSide), em);
    const QSize pitch = size + QSize(gap, gap);
    const int top = area.center().y() - rowsFor(columns) * pitch.height() / 2;
    for (int place = 0; SmallWell * small : std::as_const(m_small)) {
        const int row = place / columns;
        const int left = area.center().x() - std::min(columns, count - row * columns) * pitch.width() / 2;
        small->setGeometry(
            {QPoint(left + place % columns * pitch.width() + gap / 2, top + row * pitch.height()), size});
        ++place;
    }
}

std::optional<WellIndex> MatchView::targetOf(WellIndex sender) const
{
    if (m_wells.size() == kWellsInMatch.min)
        return sender == WellIndex::First ? WellIndex::Second : WellIndex::First;
    return m_targetOf ? m_targetOf(sender) : std::nullopt;
}

std::optional<QPointF> MatchView::meterTopOfTarget(WellIndex sender, const QWidget& ancestor) const
{
    const std::optional<WellIndex> target = targetOf(sender);
    if (!target)
        return std::nullopt;
    if (const GameView* large = m_large.value(*target))
        return large->mapTo(&ancestor, large->meterTop());
    return m_small[*target]->mapTo(&ancestor, m_small[*target]->meterTop());
}

void MatchView::nameTargeting()
{
    const Targeting targeting = m_preferences.get(pref::kTargeting);
    const bool hasKey = !m_preferences.bindings().keysOf(Command::NextTargeting).isEmpty();
    const QString key = hasKey ? u" (%1)"_s.arg(KeyLabels(m_preferences).firstOf(Command::NextTargeting)) : QString();
    m_targeting->setText(tr("Target: %1").arg(Names::of(targeting)) + key);
    arrange();
}

} // namespace stackwell
