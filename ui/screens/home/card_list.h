#pragma once

#include <QScrollArea>

class QButtonGroup;
class QEvent;
class QGridLayout;
class QKeyEvent;

namespace stackwell {

class GameCard;

/// Cards in rows, with one card selected. It scrolls if it must.
class CardList : public QScrollArea {
    Q_OBJECT

public:
    /// Cards that take half a row share it with no others.
    enum class Place : std::uint8_t { Next, HalfRow };

    explicit CardList(QWidget* parent = nullptr);

    /// `alignment` says whether the new rows gather at the top or at the bottom.
    void clear(int columns, Qt::Alignment alignment);
    /// Takes ownership.
    void addCard(GameCard* card, Place place);

    const QList<GameCard*>& cards() const { return m_cards; }
    /// -1 if there is none.
    qsizetype selectedIndex() const;
    GameCard* selectedCard() const { return m_cards.value(selectedIndex()); }
    void select(qsizetype index);

signals:
    void selectionChanged();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    void spaceOut();
    bool selectNearest(QPoint direction);

    QButtonGroup* m_group;

    QGridLayout* m_grid = nullptr;
    QList<GameCard*> m_cards;
    int m_columns = 1;
    Place m_lastPlace = Place::Next;
    int m_nextPlace = 0; ///< In the grid, in reading order.
};

} // namespace stackwell
