#pragma once

#include <QScrollArea>

class QButtonGroup;
class QEvent;
class QGridLayout;
class QKeyEvent;

namespace stackwell {

class GameCard;

/// Groups of cards under headings, with one card selected. It scrolls if it must.
class CardList : public QScrollArea {
    Q_OBJECT

public:
    explicit CardList(QWidget* parent = nullptr);

    void clear();
    void addHeading(const QString& text);
    /// Takes ownership.
    void addCard(GameCard* card);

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
    void selectNearest(QPoint direction);

    QButtonGroup* m_group;

    QGridLayout* m_grid = nullptr;
    QList<GameCard*> m_cards;
    int m_nextPlace = 0; ///< In the grid, in reading order.
};

} // namespace stackwell
