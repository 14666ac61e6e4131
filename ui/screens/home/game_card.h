#pragma once

#include "card_pictures.h"

#include <QAbstractButton>
#include <QString>

class QFocusEvent;
class QKeyEvent;
class QMouseEvent;
class QPaintEvent;

namespace stackwell {

/// What a card on Home says.
struct CardText {
    QString title;
    QString description;
    QString note{}; ///< The personal best, or how far a saved game has come.
};

/// One thing to do, on Home.
class GameCard : public QAbstractButton {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Main,   ///< The one large thing to do. Its `note` is the verb.
        Offer,  ///< Like Main, for a second thing beside it.
        Door,   ///< A small picture above the words.
        Poster, ///< A wide picture above the words.
        Saved,  ///< A tall picture beside the words.
        Large,  ///< A poster on a page with few cards.
    };
    /// A card with options is selected by the first click, and started by another. Enter starts any card.
    enum class Opens : std::uint8_t { WhenSelected, AtOnce };

    GameCard(Kind kind, CardPicture picture, Opens opens, QWidget* parent = nullptr);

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
    QRect mirrored(const QRectF& area) const;
    bool isMainOrOffer() const { return m_kind == Kind::Main || m_kind == Kind::Offer; }
    void paintMain(QPainter& painter, const QRectF& inside);
    void paintStacked(QPainter& painter, const QRectF& inside);
    void paintSaved(QPainter& painter, const QRectF& inside);
    void paintLine(QPainter& painter, const QRectF& area, TextStyle style, QPalette::ColorRole color,
                   const QString& text) const;
    void paintDescription(QPainter& painter, const QRectF& area) const;

    Kind m_kind;
    CardPicture m_picture;
    CardText m_text;
    Opens m_opens;
    bool m_startsOnClick = true;
};

} // namespace stackwell
