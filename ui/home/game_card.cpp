#include "home/game_card.h"

#include "theme/colors.h"
#include "theme/lettering.h"

#include <QFocusEvent>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QSizePolicy>
#include <QStyle>

#include <cmath>
#include <utility>

namespace stackwell {

namespace {

constexpr qreal kCardHeightEm = 6.1;
constexpr qreal kCardArtEm = 3.3;
constexpr qreal kCardPaddingEm = 0.85;

} // namespace

GameCard::GameCard(BlockArt art, Opens opens, QWidget* parent)
    : QAbstractButton(parent)
    , m_art(std::move(art))
    , m_opens(opens)
{
    setCheckable(true);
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
    return {ems(*this, 16), ems(*this, kCardHeightEm)};
}

void GameCard::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    const qreal em = emOf(*this);
    const QColor fill = palette().color(isChecked() || underMouse() ? role::kLitCard : role::kCard);
    const QColor edge = palette().color(hasFocus() ? role::kAccent : role::kQuietText);
    paintCard(painter, rect(), 0.7 * em, fill, isChecked() ? edge : fill, std::max(2.0, std::round(em / 8)));

    const auto mirrored = [this](const QRectF& area) {
        return QStyle::visualRect(layoutDirection(), rect(), area.toRect());
    };
    const qreal padding = kCardPaddingEm * em;
    m_art.paint(painter, mirrored({padding, 0, kCardArtEm * em, static_cast<qreal>(height())}),
                palette().color(role::kGarbage));

    const qreal left = 2 * padding + kCardArtEm * em;
    const qreal textWidth = width() - left - padding / 2;
    painter.setFont(styledFont(*this, TextStyle::Small));
    const qreal lineHeight = painter.fontMetrics().height();
    const bool wraps = painter.fontMetrics().horizontalAdvance(m_text.description) > textWidth;
    const qreal descriptionHeight = (wraps ? 2 : 1) * lineHeight;
    const qreal titleHeight = 1.6 * em;
    const qreal noteHeight = m_text.note.isEmpty() ? 0 : 1.15 * lineHeight;
    const qreal top = (height() - titleHeight - descriptionHeight - noteHeight) / 2 - 0.1 * em;

    painter.setPen(palette().color(role::kQuietText));
    painter.drawText(mirrored({left, top + titleHeight, textWidth, descriptionHeight}), Qt::TextWordWrap,
                     m_text.description);
    painter.setPen(palette().color(role::kGold));
    drawFitted(painter, mirrored({left, top + titleHeight + descriptionHeight, textWidth, noteHeight}), Qt::AlignLeft,
               m_text.note);
    painter.setFont(styledFont(*this, TextStyle::Heading));
    painter.setPen(palette().color(role::kText));
    drawFitted(painter, mirrored({left, top, textWidth, titleHeight}), Qt::AlignLeft, m_text.title);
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
