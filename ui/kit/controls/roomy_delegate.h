#pragma once

#include <QStyledItemDelegate>

namespace stackwell {

/// Adds padding to the cells of a table.
class RoomyDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const int line = option.fontMetrics.height();
        return QStyledItemDelegate::sizeHint(option, index) + QSize(line, line * 2 / 3);
    }
};

} // namespace stackwell
