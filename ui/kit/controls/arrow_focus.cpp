#include "arrow_focus.h"

#include "overlay.h"

#include <QKeyEvent>
#include <QMap>
#include <QScrollArea>
#include <QWidget>

#include <algorithm>
#include <tuple>

namespace stackwell {

namespace {

/// The gap between two rectangles along each axis; 0 where they overlap.
QPoint gapBetween(const QRect& from, const QRect& to)
{
    const auto gap = [](int fromLow, int fromHigh, int toLow, int toHigh) {
        return std::max(toLow - fromHigh, 0) - std::max(fromLow - toHigh, 0);
    };
    return {gap(from.left(), from.right(), to.left(), to.right()),
            gap(from.top(), from.bottom(), to.top(), to.bottom())};
}

QWidget* nearestToward(const QWidget& from, QPoint direction, const QWidget& scope)
{
    const auto placeOf = [&](const QWidget& widget) { return QRect(widget.mapTo(&scope, QPoint()), widget.size()); };
    QWidget* nearest = nullptr;
    std::tuple<int, int, int> shortest;
    for (QWidget* other : scope.findChildren<QWidget*>()) {
        if (!other->isVisible() || !other->isEnabled() || (other->focusPolicy() & Qt::TabFocus) == 0
            || other->window() != from.window())
            continue;
        const QPoint gap = gapBetween(placeOf(from), placeOf(*other));
        const int ahead = QPoint::dotProduct(gap, direction);
        const int aside = gap.manhattanLength() - ahead;
        const std::tuple distance(ahead + aside, aside,
                                  (placeOf(*other).topLeft() - placeOf(from).topLeft()).manhattanLength());
        // Left and Right stay in their row.
        if (ahead > 0 && (direction.x() == 0 || aside == 0) && (nearest == nullptr || distance < shortest)) {
            nearest = other;
            shortest = distance;
        }
    }
    return nearest;
}

void scrollIntoView(QWidget& control)
{
    for (QWidget* outer = control.parentWidget(); outer != nullptr; outer = outer->parentWidget()) {
        if (auto* scroller = qobject_cast<QScrollArea*>(outer))
            scroller->ensureWidgetVisible(&control);
    }
}

} // namespace

bool moveFocusByArrow(QWidget& from, const QKeyEvent& press)
{
    const QMap<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (!directions.contains(press.key()))
        return false;
    // Neighbours come first, because a scrolled page reaches under the controls around it.
    for (QWidget* scope = from.parentWidget(); scope != nullptr; scope = scope->parentWidget()) {
        if (QWidget* next = nearestToward(from, directions[press.key()], *scope)) {
            next->setFocus(Qt::TabFocusReason);
            scrollIntoView(*next);
            break;
        }
        if (scope->isWindow() || qobject_cast<Overlay*>(scope) != nullptr)
            break;
    }
    return true;
}

} // namespace stackwell
