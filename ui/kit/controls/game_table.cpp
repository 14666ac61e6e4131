#include "game_table.h"

#include "arrow_focus.h"
#include "colors.h"
#include "lettering.h"
#include "slim_scroll_bar.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace stackwell {

namespace {

constexpr qreal kTableRowEm = 2.1;
constexpr qreal kTablePaddingEm = 0.55;
constexpr qreal kNarrowestStretchedColumnEm = 8;

void paintTableText(QPainter& painter, const QWidget& table, const QRect& cell, const QVariant& alignment,
                    const QString& text)
{
    const int padding = ems(table, kTablePaddingEm);
    const Qt::Alignment across = Qt::Alignment::fromInt(alignment.toInt()) & Qt::AlignHorizontal_Mask;
    drawFitted(painter, cell.adjusted(padding, 0, -padding, 0), across != 0 ? across : Qt::AlignLeft, text);
}

class FlatHeader : public QHeaderView {
public:
    FlatHeader()
        : QHeaderView(Qt::Horizontal)
    {
    }

protected:
    QSize sectionSizeFromContents(int section) const override
    {
        const QString title = model()->headerData(section, Qt::Horizontal).toString();
        return {QFontMetrics(styledFont(*this, TextStyle::Label)).horizontalAdvance(title)
                    + 2 * ems(*this, kTablePaddingEm) + 1,
                ems(*this, kTableRowEm)};
    }

    void paintSection(QPainter* painter, const QRect& area, int section) const override
    {
        painter->fillRect(area, palette().color(role::kCard));
        painter->setFont(styledFont(*this, TextStyle::Label));
        painter->setPen(palette().color(
            isSortIndicatorShown() && section == sortIndicatorSection() ? role::kAccent : role::kQuietText));
        paintTableText(*painter, *this, area, model()->headerData(section, Qt::Horizontal, Qt::TextAlignmentRole),
                       model()->headerData(section, Qt::Horizontal).toString());
    }
};

class FlatCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        return {QFontMetrics(fontOf(option, index)).horizontalAdvance(index.data().toString())
                    + 2 * ems(*option.widget, kTablePaddingEm) + 1,
                ems(*option.widget, kTableRowEm)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const QPalette& palette = option.widget->palette();
        const bool isSelected = option.state.testFlag(QStyle::State_Selected);
        const bool isLit = isSelected && option.widget->hasFocus();
        painter->fillRect(option.rect, palette.color(index.row() % 2 == 0 ? role::kWell : role::kGrid));
        if (isSelected)
            painter->fillRect(option.rect, palette.color(isLit ? role::kAccent : role::kLitCard));
        else if (const QVariant tint = index.data(Qt::BackgroundRole); tint.isValid())
            painter->fillRect(option.rect, tint.value<QColor>());
        painter->setFont(fontOf(option, index));
        const QVariant ink = index.data(GameTable::kTextColorRole);
        const QPalette::ColorRole unlit = ink.isValid() ? ink.value<QPalette::ColorRole>() : role::kText;
        painter->setPen(palette.color(isLit ? role::kOnAccent : unlit));
        paintTableText(*painter, *option.widget, option.rect, index.data(Qt::TextAlignmentRole),
                       index.data().toString());
    }

private:
    static QFont fontOf(const QStyleOptionViewItem& option, const QModelIndex& index)
    {
        return styledFont(*option.widget,
                          index.data(Qt::FontRole).value<QFont>().bold() ? TextStyle::Strong : TextStyle::Body);
    }
};

} // namespace

GameTable::GameTable(QAbstractItemModel* model, int stretched, QWidget* parent)
    : QTreeView(parent)
    , m_stretched(stretched)
{
    setHeader(new FlatHeader);
    setItemDelegate(new FlatCells(this));
    setVerticalScrollBar(new SlimScrollBar);
    setFrameShape(QFrame::NoFrame);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QTreeView::setModel(model);
    header()->setStretchLastSection(false);
    header()->setResizeContentsPrecision(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(stretched, QHeaderView::Stretch);
    connect(model, &QAbstractItemModel::modelReset, this, &GameTable::hideColumnsThatDoNotFit);
}

void GameTable::leaveOutColumn(std::optional<int> column)
{
    m_leftOut = column;
    hideColumnsThatDoNotFit();
}

void GameTable::resizeEvent(QResizeEvent* event)
{
    QTreeView::resizeEvent(event);
    hideColumnsThatDoNotFit();
}

/// Hides the last columns rather than squeeze the stretched one. The column after that one always stays.
void GameTable::hideColumnsThatDoNotFit()
{
    int room = viewport()->width() - ems(*this, kNarrowestStretchedColumnEm);
    for (int column = 0; column < header()->count(); ++column) {
        setColumnHidden(column, false);
        if (column != m_stretched && column != m_leftOut)
            room -= std::max(sizeHintForColumn(column), header()->sectionSizeHint(column));
        setColumnHidden(column, column == m_leftOut || (room < 0 && column > m_stretched + 1));
    }
}

void GameTable::keyPressEvent(QKeyEvent* event)
{
    const int row = currentIndex().row();
    const bool leaves =
        (event->key() == Qt::Key_Up && row <= 0) || (event->key() == Qt::Key_Down && row == model()->rowCount() - 1);
    if (leaves && !event->isAutoRepeat())
        moveFocusByArrow(*this, *event);
    else if (event->key() == Qt::Key_Delete)
        event->ignore();
    else
        QTreeView::keyPressEvent(event);
}

} // namespace stackwell
