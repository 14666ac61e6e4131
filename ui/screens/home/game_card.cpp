#include "game_card.h"

#include "colors.h"

#include <QFontMetricsF>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPainter>
#include <QStyle>

#include <array>
#include <cmath>

namespace stackwell {

namespace {

/// In the order of GameCard::Kind.
constexpr std::array kCardHeightsEm{14.0, 14.0, 10.2, 10.2, 9.5, 15.0};
constexpr qreal kCardPaddingEm = 0.55;

} // namespace

GameCard::GameCard(Kind kind, CardPicture picture, Opens opens, QWidget* parent)
    : QAbstractButton(parent)
    , m_kind(kind)
    , m_picture(std::move(picture))
    , m_opens(opens)
{
    setCheckable(true);
    // This makes it a radio button to screen readers.
    setAutoExclusive(true);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(this, &GameCard::clicked, this, [this] {
        if (std::exchange(m_startsOnClick, true))
            emit started();
    });
}

void GameCard::setCardText(const CardText& text)
{
    m_text = text;
    setAccessibleName(text.title);
    setAccessibleDescription(text.description + u'\n' + text.note);
    update();
}

QSize GameCard::sizeHint() const
{
    // The rows fit the smallest window, which is 38 ems high, and grow a little in the usual one.
    const qreal growth = std::clamp(window()->height() / emOf(*this) / 45, 0.86, 1.15);
    return {ems(*this, 16), ems(*this, kCardHeightsEm.at(static_cast<std::size_t>(m_kind)) * growth)};
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    const QColor fill = palette().color(underMouse() ? role::kLitCard : role::kCard);
    const QColor edge = palette().color(hasFocus() ? role::kAccent : role::kQuietText);
    paintCard(painter, rect(), 0.8 * em, fill, isChecked() ? edge : palette().color(role::kEdge),
              isChecked() ? std::max(2.0, std::round(em / 5)) : 1);
    const qreal padding = std::round((isMainOrOffer() ? 1.6 : 1) * kCardPaddingEm * em);
    const QRectF inside = QRectF(rect()).adjusted(padding, padding, -padding, -padding);
    if (isMainOrOffer())
        paintMain(painter, inside);
    else if (m_kind == Kind::Saved)
        paintSaved(painter, inside);
    else
        paintStacked(painter, inside);
}

QRect GameCard::mirrored(const QRectF& area) const
{
    return QStyle::visualRect(layoutDirection(), rect(), area.toRect());
}

void GameCard::paintMain(QPainter& painter, const QRectF& inside)
{
    const qreal em = emOf(*this);
    const QRectF picture(inside.topLeft(),
                         QSizeF(std::min(0.8 * inside.height(), 0.36 * inside.width()), inside.height()));
    m_picture(painter, mirrored(picture), *this);
    const QRectF words = inside.adjusted(picture.width() + em, 0, 0, 0);
    paintLine(painter, {words.topLeft(), QSizeF(words.width(), 2.6 * em)}, TextStyle::Title, role::kText, m_text.title);
    const QRectF button(words.left(), words.bottom() - 3.9 * em, words.width(), 3.9 * em);
    paintDescription(painter, {words.topLeft() + QPointF(0, 2.8 * em), button.topRight() - QPointF(0, 0.3 * em)});
    const bool isLit = m_kind == Kind::Main;
    paintCard(painter, mirrored(button), 0.6 * em, palette().color(isLit ? role::kAccent : role::kLitCard),
              palette().color(role::kAccent));
    painter.setFont(styledFont(*this, TextStyle::Title));
    painter.setPen(palette().color(isLit ? role::kOnAccent : role::kText));
    drawFitted(painter, mirrored(button.adjusted(em / 2, 0, -em / 2, 0)), Qt::AlignHCenter, m_text.note);
}

void GameCard::paintStacked(QPainter& painter, const QRectF& inside)
{
    const qreal em = emOf(*this);
    const QRectF words(inside.left() + 0.25 * em, inside.bottom() - 3.9 * em, inside.width() - 0.5 * em, 3.9 * em);
    const QRectF picture(inside.topLeft(), QPointF(inside.right(), words.top() - 0.2 * em));
    m_picture(painter, picture.toRect(), *this);
    paintLine(painter, {words.topLeft(), QSizeF(words.width(), 1.7 * em)}, TextStyle::Heading, role::kText,
              m_text.title);
    paintDescription(painter, words.adjusted(0, 1.7 * em, 0, 0.3 * em));
    if (m_text.note.isEmpty())
        return;
    const qreal noteWidth = QFontMetricsF(styledFont(*this, TextStyle::Label)).horizontalAdvance(m_text.note) + em;
    QRectF tag(0, picture.top() + 0.3 * em, std::min(noteWidth, picture.width() - 0.6 * em), 1.5 * em);
    tag.moveRight(picture.right() - 0.3 * em);
    paintPlate(painter, mirrored(tag), 0.4 * em, palette());
    paintLine(painter, tag.adjusted(0.45 * em, 0, -0.3 * em, 0), TextStyle::Label, role::kGold, m_text.note);
}

void GameCard::paintSaved(QPainter& painter, const QRectF& inside)
{
    const qreal em = emOf(*this);
    const QRectF picture(inside.topLeft(), QSizeF(0.56 * inside.height(), inside.height()));
    m_picture(painter, mirrored(picture), *this);
    const QRectF words = inside.adjusted(picture.width() + 0.6 * em, 0, 0, 0);
    paintLine(painter, {words.topLeft(), QSizeF(words.width(), 1.7 * em)}, TextStyle::Heading, role::kText,
              m_text.title);
    paintDescription(painter, words.adjusted(0, 1.8 * em, 0, -1.5 * em));
    paintLine(painter, words.adjusted(0, words.height() - 1.5 * em, 0, 0), TextStyle::Label, role::kGold, m_text.note);
}

void GameCard::paintLine(QPainter& painter, const QRectF& area, TextStyle style, QPalette::ColorRole color,
                         const QString& text) const
{
    painter.setFont(styledFont(*this, style));
    painter.setPen(palette().color(color));
    drawFitted(painter, mirrored(area), Qt::AlignLeft, text);
}

void GameCard::paintDescription(QPainter& painter, const QRectF& area) const
{
    painter.setFont(styledFont(*this, isMainOrOffer() ? TextStyle::Body : TextStyle::Small));
    painter.setPen(palette().color(role::kQuietText));
    drawWrapped(painter, mirrored(area), QStyle::visualAlignment(layoutDirection(), Qt::AlignLeft), m_text.description);
}

void GameCard::keyPressEvent(QKeyEvent* event)
{
    // The arrows are for the list, which knows where the cards lie.
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter && event->key() != Qt::Key_Space)
        event->ignore();
    else if (!event->isAutoRepeat())
        emit started();
}

void GameCard::mousePressEvent(QMouseEvent* event)
{
    m_startsOnClick = isChecked() || m_opens == Opens::AtOnce;
    setFocus(Qt::MouseFocusReason);
    QAbstractButton::mousePressEvent(event);
}

void GameCard::focusInEvent(QFocusEvent* event)
{
    setChecked(true);
    QAbstractButton::focusInEvent(event);
}

} // namespace stackwell
