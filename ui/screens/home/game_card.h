#pragma once

#include "block_art.h"

#include <QAbstractButton>

#include <cstdint>

class QFocusEvent;
class QKeyEvent;
class QMouseEvent;
class QPaintEvent;

namespace stackwell {

/// What a card on Home says.
struct CardText {
    /// A spare description is left out rather than cut short, where the note needs its room.
    enum class Description : std::uint8_t { Needed, Spare };

    QString title;
    QString description;
    QString note{}; ///< The personal best, or how far a saved game has come.
    Description need = Description::Needed;
};

/// One thing to play, on Home. The first click selects it; another, or Enter, starts it.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    /// A card without options opens at the first click, since selecting it would show nothing.
    enum class Opens : std::uint8_t { WhenSelected, AtOnce };

    GameCard(BlockArt art, Opens opens, QWidget* parent = nullptr);

    void setCardText(const CardText& text);
    const CardText& cardText() const { return m_text; }
    QSize sizeHint() const override;

signals:
    void started();

protected:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;

private:
    BlockArt m_art;
    CardText m_text;
    Opens m_opens;
    bool m_startsOnClick = true;
};

} // namespace stackwell
