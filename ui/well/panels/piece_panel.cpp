#include "piece_panel.h"

#include "cell_painter.h"
#include "colors.h"
#include "language.h"
#include "lettering.h"
#include "look.h"
#include "preferences.h"
#include "text_input.h"
#include "theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QStringList>

namespace stackwell {

namespace {

// These sizes are shares of the width that the pieces are fitted to.
constexpr qreal kCaptionHeight = 0.17;
constexpr qreal kFirstSlotHeight = 0.5;
constexpr qreal kLaterSlotHeight = 0.44;
constexpr qreal kPanelFootHeight = 0.05;
constexpr qreal kFirstCellSide = 0.2;
constexpr qreal kLaterCellSide = 0.175;

constexpr qreal kLeastCaptionHeightEm = 1.7;

} // namespace

PiecePanel::PiecePanel(Kind kind, const GameFeed& model, const Preferences& preferences, QWidget* parent)
    : QWidget(parent)
    , m_kind(kind)
    , m_model(model)
    , m_preferences(preferences)
{
    for (const auto changed :
         {&GameFeed::pieceAppeared, &GameFeed::pieceHeld, &GameFeed::edited, &GameFeed::gameReplaced})
        connect(&model, changed, this, &PiecePanel::refresh);
    connect(&model, &GameFeed::phaseChanged, this, &PiecePanel::refresh);
    preferences.onChange({pref::kPreviews}, this, &PiecePanel::refresh);
    keepTranslated(this, [this] { setAccessibleName(m_kind == Kind::Hold ? tr("Hold") : tr("Next")); });
    refresh();
}

int PiecePanel::slotCount() const
{
    if (!m_model.hasGame())
        return 0;
    const Rulebook& rulebook = m_model.game().rulebook();
    if (m_kind == Kind::Hold)
        return rulebook.allows(Action::Hold) ? 1 : 0;
    // An exercise needs all its pieces to be seen.
    if (rulebook.setup().exerciseGoal)
        return rulebook.rules().previews;
    return std::min(rulebook.rules().previews, m_preferences.get(pref::kPreviews));
}

int PiecePanel::fitPiecesTo(int width)
{
    m_piecesWidthPx = width;
    const int count = slotCount();
    return count == 0
        ? 0
        : captionHeight() + qRound(width * (kFirstSlotHeight + (count - 1) * kLaterSlotHeight + kPanelFootHeight));
}

void PiecePanel::paintEvent(QPaintEvent* event)
{
    QPainter painter(this);
    const qreal side = m_piecesWidthPx;
    qreal top = captionHeight();
    const Look& look = lookOf(*this);
    if (!slotsRect().contains(event->rect())) {
        painter.setFont(styledFont(*this, TextStyle::Label));
        painter.setPen(palette().color(role::kQuietText));
        drawFitted(painter, {side * 0.08, top * 0.2, width() - side * 0.12, top * 0.8}, Qt::AlignLeft,
                   accessibleName());
    }

    // Use one cell size for all shapes of the set, so that they can be told apart by their size too.
    QSize largest(1, 1);
    for (std::size_t shape = 0; !m_shapes.empty() && shape < m_model.game().setup().shapes.shapes.size(); ++shape) {
        const Bounds bounds =
            boundsOf(m_model.game().rulebook().form(static_cast<ShapeId>(shape)).squaresAt(Orientation::Spawn));
        largest = largest.expandedTo({bounds.width(), bounds.height()});
    }

    for (std::size_t i = 0; i < m_shapes.size(); ++i) {
        const qreal slotHeight = side * (i == 0 ? kFirstSlotHeight : kLaterSlotHeight);
        const QRectF slot = QRectF((width() - side) / 2, top, side, slotHeight)
                                .adjusted(side * 0.06, side * 0.025, -side * 0.06, -side * 0.025);
        const qreal cellSide = std::min({side * (i == 0 ? kFirstCellSide : kLaterCellSide),
                                         slot.width() / largest.width(), slot.height() / largest.height()});
        const PieceForm& form = m_model.game().rulebook().form(m_shapes[i]);
        CellPaint paint = look.paintOf(m_model.game().rulebook(), m_shapes[i]);
        if (m_isSpent)
            paint.color = look.garbage().color;
        look.cells().paintSquares(painter, slot, cellSide, form.squaresAt(Orientation::Spawn), paint);
        top += slotHeight;
    }
}

int PiecePanel::captionHeight() const
{
    return std::max(qRound(m_piecesWidthPx * kCaptionHeight), ems(*this, kLeastCaptionHeightEm));
}

/// Returns the area that changes from piece to piece, which excludes the caption and the rounded edge.
QRect PiecePanel::slotsRect() const
{
    const int margin = qRound(m_piecesWidthPx * 0.04);
    return rect().adjusted(margin, captionHeight(), -margin, -margin);
}

void PiecePanel::refresh()
{
    std::vector<ShapeId> shapes;
    bool isSpent = false;
    if (slotCount() > 0 && !m_model.hidesStack()) {
        const Playfield& field = m_model.game().field();
        if (m_kind == Kind::Next) {
            shapes.assign(field.next().begin(),
                          field.next().begin() + std::min<std::ptrdiff_t>(slotCount(), std::ssize(field.next())));
        } else if (const std::optional<ShapeId> held = field.held()) {
            shapes = {*held};
            isSpent = !field.canHold();
        }
    }
    if (shapes != m_shapes || isSpent != m_isSpent)
        update(slotsRect());
    QStringList names;
    for (const ShapeId shape : shapes)
        names.append(toQString(m_model.game().setup().shapes[shape].name));
    setAccessibleDescription(names.join(u' '));
    m_shapes = std::move(shapes);
    m_isSpent = isSpent;
}

} // namespace stackwell
