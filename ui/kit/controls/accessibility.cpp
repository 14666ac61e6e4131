#include "accessibility.h"

#include <QGridLayout>
#include <QLayout>
#include <QLayoutItem>
#include <QScrollArea>
#include <QTabBar>
#include <QTabWidget>
#include <QWidgetList>
#include <Qt>

#include <map>

namespace stackwell {

namespace {

void collectControls(QWidget& widget, QWidgetList& controls);

void collectControls(const QLayout& layout, QWidgetList& controls)
{
    std::map<std::pair<int, int>, QLayoutItem*> byPlace;
    for (int i = 0; i < layout.count(); ++i) {
        std::pair place(i, 0);
        if (const auto* grid = qobject_cast<const QGridLayout*>(&layout)) {
            int span = 0;
            grid->getItemPosition(i, &place.first, &place.second, &span, &span);
        }
        byPlace[place] = layout.itemAt(i);
    }
    for (const auto& [place, item] : byPlace) {
        if (item->layout() != nullptr)
            collectControls(*item->layout(), controls);
        else if (item->widget() != nullptr)
            collectControls(*item->widget(), controls);
    }
}

void collectControls(QWidget& widget, QWidgetList& controls)
{
    if (const auto* tabs = qobject_cast<QTabWidget*>(&widget)) {
        controls.append(tabs->tabBar());
        for (int page = 0; page < tabs->count(); ++page)
            collectControls(*tabs->widget(page), controls);
    } else if (const auto* scroller = qobject_cast<QScrollArea*>(&widget)) {
        collectControls(*scroller->widget(), controls);
    } else if ((widget.focusPolicy() & Qt::TabFocus) != 0) {
        controls.append(&widget);
    } else if (widget.layout() != nullptr) {
        collectControls(*widget.layout(), controls);
    }
}

} // namespace

void orderTabsByLayout(QWidget& dialog)
{
    QWidgetList controls;
    collectControls(dialog, controls);
    for (qsizetype i = 1; i < controls.size(); ++i)
        QWidget::setTabOrder(controls[i - 1], controls[i]);
}

} // namespace stackwell
