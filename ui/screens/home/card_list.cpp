#include "card_list.h"

#include "accessibility.h"
#include "arrow_focus.h"
#include "game_card.h"
#include "lettering.h"
#include "slim_scroll_bar.h"

#include <QButtonGroup>
#include <QFrame>
#include <QGridLayout>
#include <QKeyEvent>
#include <QMap>
#include <QVBoxLayout>

#include <utility>

namespace stackwell {

namespace {

constexpr qreal kSelectionMarginEm = 0.5;
constexpr qreal kCardGapEm = 0.45;

} // namespace

CardList::CardList(QWidget* parent)
    : QScrollArea(parent)
    , m_group(new QButtonGroup(this))
{
    setFrameShape(QFrame::NoFrame);
    setWidgetResizable(true);
    setVerticalScrollBar(new SlimScrollBar);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    clear(1, Qt::AlignTop);
}

void CardList::clear(int columns, Qt::Alignment alignment)
{
    m_columns = columns;
    for (GameCard* card : std::exchange(m_cards, {}))
        m_group->removeButton(card);
    m_nextPlace = 0;
    // The old cards are deleted later, because one of them may have called this.
    if (QWidget* old = takeWidget())
        old->deleteLater();

    auto* sheet = new QWidget;
    auto* column = new QVBoxLayout(sheet);
    m_grid = new QGridLayout;
    column->setContentsMargins({});
    column->addLayout(m_grid);
    column->insertStretch(alignment == Qt::AlignTop ? 1 : 0);
    for (int i = 0; i < columns; ++i)
        m_grid->setColumnStretch(i, 1);
    setWidget(sheet);
    sheet->setAutoFillBackground(false);
    spaceOut();
}

void CardList::addCard(GameCard* card, Place place)
{
    if (std::exchange(m_lastPlace, place) != place)
        m_nextPlace = (m_nextPlace + m_columns - 1) / m_columns * m_columns;
    const int span = place == Place::HalfRow ? m_columns / 2 : 1;
    m_grid->addWidget(card, m_nextPlace / m_columns, m_nextPlace % m_columns, 1, span);
    m_nextPlace += span;
    m_group->addButton(card);
    m_cards.append(card);
    connect(card, &GameCard::toggled, this, [this, card](bool isSelected) {
        // Only the selected card takes the focus, so that Tab stops once in the whole list.
        card->setFocusPolicy(isSelected ? Qt::TabFocus : Qt::NoFocus);
        if (!isSelected)
            return;

        ensureWidgetVisible(card, 0, ems(*this, kSelectionMarginEm));
        emit selectionChanged();
    });
    card->setFocusPolicy(Qt::NoFocus);
    // The layout would show it only from the event loop, after keys that are already waiting.
    card->show();
}

qsizetype CardList::selectedIndex() const
{
    return m_cards.indexOf(m_group->checkedButton());
}

void CardList::select(qsizetype index)
{
    if (GameCard* card = m_cards.value(index))
        card->setChecked(true);
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const QMap<int, QPoint> directions{
        {Qt::Key_Left, {-1, 0}}, {Qt::Key_Right, {1, 0}}, {Qt::Key_Up, {0, -1}}, {Qt::Key_Down, {0, 1}}};
    if (directions.contains(event->key())) {
        if (!selectNearest(directions[event->key()]) && directions[event->key()].y() != 0 && selectedCard() != nullptr)
            moveFocusByArrow(*selectedCard(), *event);
    } else if (event->key() == Qt::Key_Home || event->key() == Qt::Key_End)
        (event->key() == Qt::Key_Home ? m_cards.first() : m_cards.last())->setFocus();
    else
        QScrollArea::keyPressEvent(event);
}

void CardList::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    // Later, when the cards have been laid out for the new size.
    const auto showSelection = [this] {
        if (GameCard* card = selectedCard())
            ensureWidgetVisible(card, 0, ems(*this, kSelectionMarginEm));
    };
    QMetaObject::invokeMethod(this, showSelection, Qt::QueuedConnection);
}

void CardList::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange && m_grid != nullptr)
        spaceOut();
    QScrollArea::changeEvent(event);
}

void CardList::focusInEvent(QFocusEvent* /*event*/)
{
    if (GameCard* card = selectedCard())
        passFocusTo(*card);
}

void CardList::spaceOut()
{
    m_grid->setSpacing(ems(*this, kCardGapEm));
}

bool CardList::selectNearest(QPoint direction)
{
    const GameCard* from = selectedCard();
    if (from == nullptr)
        return false;
    widget()->layout()->activate();
    GameCard* nearest = nullptr;
    std::pair<int, int> shortest;
    for (GameCard* card : std::as_const(m_cards)) {
        const QPoint way = card->pos() - from->pos();
        const int ahead = QPoint::dotProduct(way, direction);
        const std::pair distance(ahead, way.manhattanLength());
        const bool isInLine = direction.x() == 0 || way.y() == 0;
        if (ahead > 0 && isInLine && (nearest == nullptr || distance < shortest)) {
            nearest = card;
            shortest = distance;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus();
    return nearest != nullptr;
}

} // namespace stackwell
